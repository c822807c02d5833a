package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep.Assignment;
import dev.triage.domain.health.CallAdvice;
import dev.triage.domain.health.RunHalt;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.RunStore.Tally;
import dev.triage.ports.out.WorkerRegistry;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Set;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.partition.support.AbstractPartitionHandler;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.integration.partition.StepExecutionRequest;

/**
 * Sends the partitions, and watches them in the job repository. Spring Batch's own handler does the same, but waits a
 * fixed time, whatever the progress, and cannot be stopped.
 */
final class Dispatch extends AbstractPartitionHandler {
    private static final Duration TO_SAVE = StopSignal.GRACE.plusSeconds(2);

    private final JobRunner job;
    private final Assignment work;
    private final Plan plan;
    private final WorkerRegistry crew;
    private final Halts halts;

    Dispatch(JobRunner job, Assignment work, Plan plan, WorkerRegistry crew, Halts halts) {
        this.job = job;
        this.work = work;
        this.plan = plan;
        this.crew = crew;
        this.halts = halts;
    }

    @Override
    protected Set<StepExecution> doHandle(StepExecution manager, Set<StepExecution> partitions) {
        if (partitions.isEmpty()) {
            return partitions;
        }
        Roll roll = new Roll(job.repository(), manager, partitions);
        Channel channel = new Channel(job);
        long total = work.ledger().due().count(work.scope());
        boolean stalled;
        try (WorkerRegistry.Signal ignored = crew.open(work.run().id())) {
            channel.clear();
            roll.ids().forEach(id -> channel.send(new StepExecutionRequest(manager.getStepName(), id)));
            stalled = watch(roll, total);
        }
        channel.clear();
        Patience grace = new Patience(stalled ? Duration.ZERO : TO_SAVE);
        do {
            roll.call();
        } while (roll.count(BatchStatus.STARTED) > 0 && grace.lasts());
        roll.halts().forEach(halts::add);
        tellOfSilence(roll, stalled);
        return roll.with(BatchStatus.COMPLETED);
    }

    /** Until all have ended, or one halt ends the run. Returns whether patience ran out first. */
    private boolean watch(Roll roll, long total) {
        Patience patience = new Patience(plan.policy().patience());
        Tally before = null;
        while (patience.lasts()) {
            boolean oneEnded = roll.callIfChanged();
            roll.halts().forEach(halts::add);
            if (work.stop().raised()) {
                work.listener()
                        .note("Stopping. The workers' calls have " + StopSignal.GRACE.toSeconds() + " s to finish.");
                halts.add(StopSignal.HALT);
            }
            if (roll.allEnded() || halts.endTheRun()) {
                return false;
            }
            Tally tally = work.ledger().runs().tally(work.run().id());
            if (oneEnded || !tally.equals(before)) {
                patience = new Patience(plan.policy().patience());
            }
            before = tally;
            BigDecimal spent = plan.price() == null ? null : tally.knownCost();
            work.listener()
                    .progress(new RunListener.Progress(
                            tally.reports(), total, spent, CallAdvice.ThrottleReason.WORKERS, roll.unfinished()));
        }
        return true;
    }

    private void tellOfSilence(Roll roll, boolean stalled) {
        String since = stalled
                ? "no partition made progress for " + plan.policy().patience().toSeconds() + " s"
                : "the run has ended";
        long silent = roll.count(BatchStatus.STARTED);
        long untaken = roll.count(BatchStatus.STARTING);
        if (silent > 0) {
            halts.add(new RunHalt(RunHalt.Cause.LOST_WORKER, since + "; workers that are dead or stuck: " + silent));
        } else if (stalled && untaken > 0) {
            halts.add(new RunHalt(RunHalt.Cause.NO_WORKER, since + "; partitions that no worker took: " + untaken));
        }
    }
}
