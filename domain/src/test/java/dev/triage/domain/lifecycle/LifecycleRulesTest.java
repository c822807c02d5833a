package dev.triage.domain.lifecycle;

import static dev.triage.domain.retry.ReportState.FAILED;
import static dev.triage.domain.retry.ReportState.PENDING;
import static dev.triage.domain.retry.ReportState.RESOLVED;
import static dev.triage.domain.retry.ReportState.RETRYABLE;
import static dev.triage.domain.retry.ReportState.SUBMITTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LifecycleRulesTest {
    @Test
    void everyReportReopensUnlessItIsInAMessageBatch() {
        assertThat(states(Reopening::isAllowedIn))
                .containsExactly(PENDING, RESOLVED, RETRYABLE, FAILED, ReportState.SKIPPED);
    }

    @Test
    void aReportThatIsDueAgainKeepsItsFailure() {
        assertThat(Reopening.dueState(true)).isEqualTo(RETRYABLE);
        assertThat(Reopening.dueState(false)).isEqualTo(PENDING);
        assertThat(states(Reopening::keepsFailureIn)).containsExactly(SUBMITTED, RETRYABLE, FAILED);
    }

    @Test
    void onlyAReportWithATicketKeepsItsStateWhenItIsReopened() {
        assertThat(states(Reopening::keepsItsState)).containsExactly(RESOLVED);
    }

    @Test
    void aChangedTaskReopensOnlyFailedValidations() {
        assertThat(Stream.of(FailureKind.values()).filter(Reopening::followsTaskChange))
                .containsExactlyInAnyOrder(FailureKind.SCHEMA_MISMATCH, FailureKind.INVALID_OUTPUT);
    }

    @Test
    void onlyAResolvedReportWithATicketOfAnEarlierTaskIsStale() {
        assertThat(states(state -> Staleness.isStale(state, 1, 2))).containsExactly(RESOLVED);
        assertThat(states(state -> Staleness.isStale(state, 2, 2))).isEmpty();
    }

    @Test
    void redoingStaleTicketsGoesOnUntilItFailsForGood() {
        assertThat(states(Staleness::isRedoneIn)).containsExactly(PENDING, SUBMITTED, RESOLVED, RETRYABLE);
    }

    private static Stream<ReportState> states(Predicate<ReportState> rule) {
        return Stream.of(ReportState.values()).filter(rule);
    }
}
