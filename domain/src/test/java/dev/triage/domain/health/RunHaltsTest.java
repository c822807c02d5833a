package dev.triage.domain.health;

import static dev.triage.domain.Examples.OK;
import static dev.triage.domain.Examples.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.health.RunHalt.Cause;
import org.junit.jupiter.api.Test;

class RunHaltsTest {
    private static final RunHalt AUTH = new RunHalt(Cause.AUTH, "bad key");
    private static final RunHalt BUDGET = new RunHalt(Cause.BUDGET, "spent");
    private static final RunHalt LOST = new RunHalt(Cause.LOST_WORKER, "dead");

    private final RunHalts halts = new RunHalts();

    @Test
    void theFirstHaltIsReported() {
        assertThat(halts.reported()).isEmpty();
        halts.add(BUDGET);
        halts.add(AUTH);

        assertThat(halts.endTheRun()).isTrue();
        assertThat(halts.reported()).contains(BUDGET);
    }

    @Test
    void aPartitionThatSpentItsShareEndsNothingAndGivesWayToARealHalt() {
        halts.addFromPartition(BUDGET);
        halts.addFromPartition(new RunHalt(Cause.BUDGET, "another"));
        assertThat(halts.endTheRun()).isFalse();
        assertThat(halts.reported()).contains(BUDGET);

        halts.addFromPartition(AUTH);
        assertThat(halts.reported()).contains(AUTH);
    }

    @Test
    void aLostWorkerIsReportedWhateverCameFirst() {
        halts.add(AUTH);
        halts.add(LOST);
        halts.add(new RunHalt(Cause.LOST_WORKER, "another"));

        assertThat(halts.reported()).contains(new RunHalt(Cause.LOST_WORKER, "dead; before that, auth: bad key"));
    }

    @Test
    void aLostWorkerThatCameFirstIsReportedOnce() {
        halts.add(LOST);

        assertThat(halts.reported()).contains(LOST);
    }

    @Test
    void aRejectedReportHaltsNothingButARejectedProbeDoes() {
        halts.checkResult(failure(FailureKind.REJECTED));
        halts.checkProbe(OK);
        assertThat(halts.endTheRun()).isFalse();

        halts.checkProbe(failure(FailureKind.REJECTED));
        assertThat(halts.reported().map(RunHalt::cause)).contains(Cause.SETUP);
    }
}
