package dev.triage.domain.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.health.RunHalt;
import org.junit.jupiter.api.Test;

class PublishHealthTest {
    private final PublishHealth health = new PublishHealth();

    @Test
    void threeIssuesInARowHaltAndAPermanentFailureDoesNotCount() {
        health.failed(FailureKind.AUTH, "a");
        health.succeeded();
        health.failed(FailureKind.AUTH, "b");
        health.failed(FailureKind.REJECTED, "c");
        health.failed(FailureKind.TIMEOUT, "d");
        assertThat(health.haltAtEnd()).isEmpty();

        health.failed(FailureKind.AUTH, "e");
        assertThat(health.halt())
                .contains(new RunHalt(RunHalt.Cause.TRACKER, "e"))
                .isEqualTo(health.haltAtEnd());
    }

    @Test
    void aNightWithNothingButFaultsHasHaltedAtItsEnd() {
        health.failed(FailureKind.AUTH, "a");

        assertThat(health.halt()).isEmpty();
        assertThat(health.haltAtEnd().orElseThrow().detail()).isEqualTo("a");
    }

    @Test
    void aUsedUpLimitOrMissingRightsHaltAtOnce() {
        health.failed(FailureKind.RATE_LIMITED, "a");
        assertThat(health.halt().orElseThrow().detail()).isEqualTo("a");

        health.haltFor("b");
        assertThat(health.halt().orElseThrow().detail()).isEqualTo("b");
    }
}
