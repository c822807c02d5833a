package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.Task;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.WorkerRegistry;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.integration.partition.StepExecutionRequest;

/** Takes partitions from the channel, one at a time, until it is stopped. */
public record Worker(Ledger ledger, JobRunner job, WorkerRegistry crew, StopSignal stop, Site site) {
    /** What the worker's own machine brings. */
    public interface Site {
        /**
         * Throws {@link InvalidInput} if this machine cannot work by the plan.
         *
         * @param sharers the workers that call on the same account at once
         */
        TriageStep triager(Plan plan, Task task, int sharers);

        RunListener listener();
    }

    /** Returns whether the stop cut a partition short. */
    public boolean serve() {
        Channel channel = new Channel(job);
        boolean working = false;
        while (!stop.raised()) {
            working = channel.take().map(this::workOn).orElse(false);
            if (!working) {
                Patience.pause();
            }
        }
        return working;
    }

    /** A message that a dead manager left, or that came twice, is dropped. */
    private boolean workOn(StepExecutionRequest request) {
        StepExecution step = job.repository().getStepExecution(request.getStepExecutionId());
        if (step == null || step.getStatus() != BatchStatus.STARTING) {
            return false;
        }
        Partition partition = Partition.in(step);
        if (!crew.isOpen(partition.runId())) {
            return false;
        }
        new Shift(this, partition).work(request);
        return true;
    }
}
