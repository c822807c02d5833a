package dev.triage.domain.health;

import static dev.triage.domain.Examples.T0;
import static dev.triage.domain.Examples.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageBatchOutageDetectorTest {
    private final RunHalts halts = new RunHalts();
    private final MessageBatchOutageDetector outage = new MessageBatchOutageDetector(Duration.ofSeconds(10), halts);

    @Test
    void triesBackOffUpToTheDeadlineAndOneFailureAfterItHalts() {
        assertThat(List.of(failAt(0, null), failAt(1, null), failAt(3, null), failAt(7, null)))
                .containsExactly(1L, 3L, 7L, 10L);
        assertThat(outage.failuresInARow()).isEqualTo(4);
        assertThat(halts.endTheRun()).isFalse();

        failAt(11, null);
        assertThat(halts.reported().map(RunHalt::cause)).contains(RunHalt.Cause.OUTAGE);
    }

    @Test
    void aSuccessStartsTheBackoffAndThePatienceAgain() {
        failAt(0, null);
        outage.succeeded();

        assertThat(failAt(100, null)).isEqualTo(101);
        assertThat(halts.endTheRun()).isFalse();
    }

    @Test
    void aRetryAfterIsWaitedForOnlyWithinThePatience() {
        assertThat(failAt(0, Duration.ofSeconds(10))).isEqualTo(10);
        assertThat(halts.endTheRun()).isFalse();

        assertThat(failAt(0, Duration.ofDays(1))).isEqualTo(10);
        assertThat(halts.endTheRun()).isFalse();
        failAt(10, Duration.ofDays(1));
        assertThat(halts.endTheRun()).isTrue();
    }

    @Test
    void aWrongKeyHaltsAtOnce() {
        outage.failed(failure(FailureKind.AUTH), null, T0, 0);

        assertThat(halts.reported().map(RunHalt::cause)).contains(RunHalt.Cause.AUTH);
    }

    private long failAt(int second, Duration retryAfter) {
        return Duration.between(
                        T0, outage.failed(failure(FailureKind.UNAVAILABLE), retryAfter, T0.plusSeconds(second), 0))
                .toSeconds();
    }
}
