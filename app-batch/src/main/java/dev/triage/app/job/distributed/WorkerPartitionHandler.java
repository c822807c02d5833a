package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageContext;
import dev.triage.domain.health.NextCallAction;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunHalts;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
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
final class WorkerPartitionHandler extends AbstractPartitionHandler {
    private static final Duration TIME_TO_SAVE = StopSignal.GRACE.plusSeconds(2);

    private final JobRunner job;
    private final TriageContext context;
    private final RunSettings settings;
    private final WorkerRegistry registry;
    private final RunHalts halts;
    private final RunClock clock;

    WorkerPartitionHandler(
            JobRunner job,
            TriageContext context,
            RunSettings settings,
            WorkerRegistry registry,
            RunHalts halts,
            RunClock clock) {
        this.clock = clock;
        this.job = job;
        this.context = context;
        this.settings = settings;
        this.registry = registry;
        this.halts = halts;
    }

    @Override
    protected Set<StepExecution> doHandle(StepExecution manager, Set<StepExecution> partitions) {
        if (partitions.isEmpty()) {
            return partitions;
        }
        PartitionStatuses statuses = new PartitionStatuses(job.repository(), manager, partitions);
        PartitionChannel channel = new PartitionChannel(job);
        long total = context.ledger().due().count(context.scope());
        boolean stalled;
        try (WorkerRegistry.Signal ignored = registry.open(context.run().id())) {
            channel.clear();
            statuses.ids().forEach(id -> channel.send(new StepExecutionRequest(manager.getStepName(), id)));
            stalled = watch(
                    statuses, new PartitionHandover(context, settings, registry, statuses, channel, halts), total);
        }
        channel.clear();
        PollingTimeout grace = new PollingTimeout(stalled ? Duration.ZERO : TIME_TO_SAVE, clock);
        do {
            statuses.refresh();
        } while (statuses.count(BatchStatus.STARTED) > 0 && grace.pause());
        statuses.halts().forEach(halts::addFromPartition);
        haltIfUnfinished(statuses, stalled);
        return statuses.completed();
    }

    /** Until all have ended, or one halt ends the run. Returns whether patience ran out first. */
    private boolean watch(PartitionStatuses statuses, PartitionHandover handover, long total) {
        PollingTimeout patience = new PollingTimeout(settings.patience(), clock);
        Tally before = null;
        while (patience.pause()) {
            boolean oneEnded = statuses.refreshIfChanged();
            if (!context.stop().raised()) {
                oneEnded |= handover.check();
            }
            statuses.halts().forEach(halts::addFromPartition);
            if (context.stop().raised()) {
                context.listener()
                        .note("Stopping. The workers' calls have " + StopSignal.GRACE.toSeconds() + " s to finish.");
                halts.add(StopSignal.HALT);
            }
            if (statuses.allEnded() || halts.endTheRun()) {
                return false;
            }
            Tally tally = context.ledger().runs().tally(context.run().id());
            if (oneEnded || !tally.equals(before)) {
                patience = new PollingTimeout(settings.patience(), clock);
            }
            before = tally;
            BigDecimal spent = settings.price() == null ? null : tally.knownCost();
            context.listener()
                    .progress(new RunListener.Progress(
                            tally.reports(),
                            total,
                            spent,
                            NextCallAction.ThrottleReason.WORKERS,
                            statuses.unfinished()));
        }
        return true;
    }

    private void haltIfUnfinished(PartitionStatuses statuses, boolean stalled) {
        String since = stalled
                ? "no partition made progress for " + settings.patience().toSeconds() + " s"
                : "the run has ended";
        long stuck = statuses.count(BatchStatus.STARTED);
        long untaken = statuses.count(BatchStatus.STARTING);
        if (stuck > 0) {
            halts.add(new RunHalt(RunHalt.Cause.LOST_WORKER, since + "; workers that are dead or stuck: " + stuck));
        } else if (stalled && untaken > 0) {
            halts.add(new RunHalt(RunHalt.Cause.NO_WORKER, since + "; partitions that no worker took: " + untaken));
        }
    }
}
