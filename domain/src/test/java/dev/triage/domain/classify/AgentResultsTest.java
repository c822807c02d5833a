package dev.triage.domain.classify;

import static dev.triage.domain.classify.Verdicts.BAD;
import static dev.triage.domain.classify.Verdicts.GOOD;
import static dev.triage.domain.classify.Verdicts.TICKET;
import static dev.triage.domain.classify.Verdicts.failure;
import static dev.triage.domain.classify.Verdicts.resolve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse.AgentResult;
import dev.triage.domain.RawResponse.ApiError;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentResultsTest {
    private static final String RETRIES = "error_max_structured_output_retries";

    @ParameterizedTest
    @CsvSource(
            value = {"tool_use", "end_turn", "stop_sequence", "null"},
            nullValues = "null")
    void successWithAValidOutputIsATicket(String stopReason) {
        assertThat(resolve(success(stopReason, GOOD, null))).isEqualTo(new Resolved.Ok(TICKET));
    }

    @Test
    void successIsNoTicketWithoutAValidStructuredOutputWhateverItsTextHolds() {
        assertThat(failure(success("end_turn", null, null)).kind()).isEqualTo(FailureKind.NO_OUTPUT);
        assertThat(failure(success("tool_use", BAD, null)).kind()).isEqualTo(FailureKind.INVALID_OUTPUT);
    }

    @ParameterizedTest
    @CsvSource({"refusal, REFUSED", "max_tokens, TRUNCATED", "novel, UNKNOWN"})
    void successAfterAnOddStopIsNoTicket(String stopReason, FailureKind kind) {
        assertThat(failure(success(stopReason, GOOD, null)).kind()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"stop_sequence, BILLING", "refusal, REFUSED"})
    void successWithAnErrorIsTheApisFailureUnlessTheModelRefused(String stopReason, FailureKind kind) {
        Failure failure = failure(success(stopReason, GOOD, new ApiError(400, Set.of(), "Credit balance is too low")));
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.errors()).containsExactly("earlier", "Credit balance is too low");
    }

    @ParameterizedTest
    @CsvSource({
        "Failed to provide valid structured output after 5 attempts, SCHEMA_MISMATCH",
        "Failed to provide valid structured output: got 'retracted by a model fallback', SCHEMA_MISMATCH",
        "Structured output was retracted by a model fallback and no retry produced a valid result, RETRACTED",
        "Failed to provide surviving structured output after 5 attempts (1 retracted by a model fallback), RETRACTED",
        "Something new, UNKNOWN"
    })
    void onlyTheErrorsTellWhyTheRePromptsRanOut(String error, FailureKind kind) {
        assertThat(failure(result(RETRIES, null, null, List.of("first", error))).kind())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "error_max_turns, , , LIMIT_REACHED, turn limit",
        "error_max_budget_usd, , , LIMIT_REACHED, spend limit",
        "error_during_execution, max_tokens, aborted_streaming, INTERRUPTED, interrupted",
        "error_during_execution, schema_enforcement_failed, completed, NO_OUTPUT, schema",
        "error_during_execution, tool_use, completed, UNKNOWN, unexplained error_during_execution one; two",
        "error_during_execution, , , UNKNOWN, unexplained error_during_execution one; two",
        "error_novel, , , UNKNOWN, unexplained error_novel one; two"
    })
    void everyOtherSubtypeHasItsKind(
            String subtype, String stopReason, String terminalReason, FailureKind kind, String reason) {
        Failure failure = failure(result(subtype, stopReason, terminalReason, List.of("one", "two")));
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.reason()).contains(reason);
    }

    @Property(seed = "1", tries = 300)
    void noOtherSubtypeIsATicketAndItsErrorsAreKeptWhole(
            @ForAll("subtypes") String subtype, @ForAll @Size(max = 4) List<String> errors) {
        assertThat(failure(result(subtype, "tool_use", "completed", errors)).errors())
                .isEqualTo(errors);
    }

    @Provide
    Arbitrary<String> subtypes() {
        return Arbitraries.oneOf(
                Arbitraries.of(RETRIES, "error_max_turns", "error_max_budget_usd", "error_during_execution", "Success"),
                Arbitraries.strings());
    }

    private static AgentResult success(String stopReason, String output, ApiError error) {
        return new AgentResult("success", stopReason, "completed", output, GOOD, List.of("earlier"), error);
    }

    private static AgentResult result(String subtype, String stopReason, String terminalReason, List<String> errors) {
        return new AgentResult(subtype, stopReason, terminalReason, GOOD, GOOD, errors, null);
    }
}
