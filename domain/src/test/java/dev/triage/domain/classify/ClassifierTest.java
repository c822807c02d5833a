package dev.triage.domain.classify;

import static dev.triage.domain.classify.Verdicts.BAD;
import static dev.triage.domain.classify.Verdicts.FLAWS;
import static dev.triage.domain.classify.Verdicts.GOOD;
import static dev.triage.domain.classify.Verdicts.TICKET;
import static dev.triage.domain.classify.Verdicts.failure;
import static dev.triage.domain.classify.Verdicts.resolve;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.Message;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassifierTest {
    @Test
    void aFinishedValidValueIsATicket() {
        assertThat(resolve(new Message("end_turn", GOOD, List.of()))).isEqualTo(new Resolved.Ok(TICKET));
    }

    @Test
    void aValueThatFailsValidationKeepsEveryMessageAfterTheWiresOwn() {
        assertThat(resolve(new Message("end_turn", BAD, List.of("note"))))
                .isEqualTo(new Failure(
                        FailureKind.INVALID_OUTPUT,
                        "the value fails validation: /summary: missing; /severity: missing",
                        List.of("note", FLAWS.get(0), FLAWS.get(1))));
    }

    @ParameterizedTest
    @CsvSource({", without a structured output", "Sorry., other than JSON"})
    void nothingOrProseIsNoOutput(String output, String reason) {
        Failure failure = failure(new Message("end_turn", output, List.of()));
        assertThat(failure.kind()).isEqualTo(FailureKind.NO_OUTPUT);
        assertThat(failure.reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "max_tokens, TRUNCATED",
        "refusal, REFUSED",
        "schema_enforcement_failed, NO_OUTPUT",
        "model_context_window_exceeded, TOO_LARGE",
        "tool_use, UNKNOWN",
        "novel, UNKNOWN"
    })
    void anyOtherStopIsAFailureEvenIfTheTextIsValid(String stopReason, FailureKind kind) {
        Failure failure = failure(new Message(stopReason, GOOD, List.of("category: cyber")));
        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure.errors()).containsExactly("category: cyber");
    }

    @Test
    void onlyTruncationAtTheLastCapIsTooLarge() {
        RawResponse cutOff = new Message("max_tokens", GOOD, List.of("why"));
        assertThat(resolve(cutOff, Request.LAST_TOKEN_CAP - 1).is(FailureKind.TRUNCATED))
                .isTrue();
        assertThat(resolve(cutOff, Request.LAST_TOKEN_CAP))
                .isEqualTo(new Failure(
                        FailureKind.TOO_LARGE,
                        "the answer does not fit in 65536 tokens, the largest cap",
                        List.of("why")));
        assertThat(resolve(new Message("refusal", null, List.of()), Request.LAST_TOKEN_CAP)
                        .is(FailureKind.REFUSED))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "UNREACHABLE, UNAVAILABLE",
        "CUT_OFF, NO_RESULT",
        "TIMED_OUT, TIMEOUT",
        "EXPIRED, EXPIRED",
        "INTERRUPTED, INTERRUPTED"
    })
    void silenceIsNamedByItsCause(NoResponse.Reason cause, FailureKind kind) {
        assertThat(resolve(new NoResponse(cause, "why"))).isEqualTo(new Failure(kind, "why", List.of("why")));
    }

    @Test
    void anUnusableBackendHaltsTheRun() {
        assertThat(resolve(new RawResponse.Unusable("why")))
                .isEqualTo(new Failure(FailureKind.SETUP, "why", List.of("why")));
    }

    @Test
    void aReasonIsCutAfterThreeHundredWholeCharacters() {
        String longest = "\ud83d\ude00".repeat(300);
        assertThat(failure(new RawResponse.Unusable(longest)).reason()).isEqualTo(longest);
        assertThat(failure(new RawResponse.Unusable(longest + "!")).reason()).isEqualTo(longest + "...");
    }

    @Test
    void aReasonHoldsNoBreakOrTerminalEscape() {
        assertThat(failure(new RawResponse.Unusable("\0 one\r\n\ttwo\u2028three\u001b[2J\n"))
                        .reason())
                .isEqualTo("one two three [2J");
    }

    @Property(seed = "1", tries = 300)
    void aReasonIsOneLineAndTheEvidenceIsKeptWhole(@ForAll String detail) {
        Failure failure = failure(new NoResponse(NoResponse.Reason.CUT_OFF, detail));
        assertThat(failure.reason()).doesNotContainPattern("\\R");
        assertThat(failure.errors()).containsExactly(detail);
    }

    @ParameterizedTest
    @ValueSource(strings = {"```json\n%s\n```", "Here it is: %s", "The \"ticket} for {name}: %s. Done."})
    void theOneObjectInATextIsItsValue(String text) {
        assertThat(resolve(new Message("end_turn", text.formatted(GOOD), List.of())))
                .isEqualTo(new Resolved.Ok(TICKET));
        assertThat(failure(new Message("end_turn", text.formatted(BAD), List.of()))
                        .kind())
                .isEqualTo(FailureKind.INVALID_OUTPUT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s or {}", "%s, no: {\"summary\":", "{\"draft\":%s"})
    void anObjectBesideAnotherOrInsideABrokenOneIsNoValue(String text) {
        assertThat(failure(new Message("end_turn", text.formatted(GOOD), List.of()))
                        .kind())
                .isEqualTo(FailureKind.NO_OUTPUT);
    }

    @Test
    void bracesAndQuotesInsideAStringDoNotEndAnObject() {
        String value = "{\"a\":\"} \\\" {\\\\\",\"b\":{}}";
        assertThat(EmbeddedObjects.in("See " + value + " here")).containsExactly(value);
    }

    @Test
    void aValidatorOrACallThatThrowsFailsOnlyThatCall() {
        Classifier overflowing = new Classifier(output -> {
            throw new StackOverflowError();
        });
        assertThat(overflowing
                        .classify(Request.PROBE, Reply.of(new Message("end_turn", GOOD, List.of()), null))
                        .is(FailureKind.UNKNOWN))
                .isTrue();
        assertThat(failure(Reply.ofException("Oops").response()).kind()).isEqualTo(FailureKind.UNKNOWN);
    }

    @Test
    void aToolCallIsAnAnswerOnlyIfOneWasAskedFor() {
        Message call = new Message("tool_use", GOOD, List.of(), true);
        assertThat(resolve(call)).isEqualTo(new Resolved.Ok(TICKET));
        assertThat(failure(new Message("max_tokens", GOOD, List.of(), true)).kind())
                .isEqualTo(FailureKind.TRUNCATED);
        assertThat(Reply.of(call, null).askedForToolCall()).isTrue();
        assertThat(failure(Reply.of(call, null).forMessageBatches().response()).kind())
                .isEqualTo(FailureKind.SETUP);
        assertThat(Reply.of(new Message("end_turn", GOOD, List.of()), null).askedForToolCall())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"400, Unsupported, true", "400, Your credit balance is too low, false", "401, No, false"})
    void onlyARejectionWithNoKnownCauseIsUnexplained(int status, String message, boolean unexplained) {
        assertThat(Classifier.isUnexplainedRejection(
                        Reply.of(new RawResponse.ApiError(status, Set.of(), message), null)))
                .isEqualTo(unexplained);
    }
}
