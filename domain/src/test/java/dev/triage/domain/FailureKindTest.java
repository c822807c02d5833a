package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FailureKindTest {
    @Test
    void theVerdictsAreThoseOfTheContract() {
        assertThat(labels(kind -> kind.verdict() == FailureKind.Verdict.RETRYABLE))
                .isEqualTo("no_output no_result retracted truncated timeout unavailable unknown");
        assertThat(labels(kind -> kind.verdict() == FailureKind.Verdict.FREE))
                .isEqualTo("rate_limited expired interrupted");
        assertThat(labels(kind -> kind.verdict() == FailureKind.Verdict.HALT)).isEqualTo("auth billing setup");
        assertThat(labels(kind -> !Examples.failure(kind).retryable()))
                .isEqualTo("schema_mismatch invalid_output refused limit_reached too_large rejected");
    }

    @Test
    void onlyAnAnswerCountsAsServed() {
        assertThat(labels(FailureKind::unanswered)).isEqualTo("no_result timeout unavailable unknown");
        assertThat(labels(kind -> Examples.failure(kind).served()))
                .isEqualTo(
                        "no_output retracted truncated schema_mismatch invalid_output refused limit_reached too_large rejected");
        assertThat(Examples.OK.served()).isTrue();
        assertThat(labels(FailureKind::failedValidation)).isEqualTo("schema_mismatch invalid_output");
    }

    @ParameterizedTest
    @EnumSource
    void aLabelReadsBack(FailureKind kind) {
        assertThat(LowerCaseEnum.parse(FailureKind.class, kind.label())).isEqualTo(kind);
    }

    private static String labels(Predicate<FailureKind> which) {
        return Stream.of(FailureKind.values())
                .filter(which)
                .map(FailureKind::label)
                .collect(Collectors.joining(" "));
    }
}
