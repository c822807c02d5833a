package dev.triage.app.job.distributed;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.TriageStep;
import dev.triage.domain.Task;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.WorkerRegistry;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.integration.partition.StepExecutionRequest;
import org.springframework.dao.EmptyResultDataAccessException;

/**
 * Takes partitions from the channel, one at a time, until it is stopped. Of its own settings it uses the concurrency,
 * the executable and the variables to pass.
 */
public record Worker(
        Ledger ledger,
        JobRunner job,
        WorkerRegistry registry,
        StopSignal stop,
        RunListener listener,
        RunClock clock,
        RunSettings settings,
        StepFactory steps) {
    /** Makes the step for a partition. */
    public interface StepFactory {
        /**
         * Throws {@link InvalidInput} if this machine cannot work with the settings.
         *
         * @param sharers the workers that call on the same account at once
         */
        TriageStep create(RunSettings settings, Task task, int sharers);
    }

    /** Returns whether the stop cut a partition short. */
    public boolean serve() {
        PartitionChannel channel = new PartitionChannel(job);
        boolean working = false;
        while (!stop.raised()) {
            working = channel.take().map(this::workOn).orElse(false);
            if (!working) {
                clock.sleep(PollingTimeout.PAUSE);
            }
        }
        return working;
    }

    /** A message that a dead manager left, or that came twice, is dropped. */
    private boolean workOn(StepExecutionRequest request) {
        StepExecution step;
        try {
            step = job.repository().getStepExecution(request.getStepExecutionId());
        } catch (EmptyResultDataAccessException gone) {
            return false;
        }
        if (step == null || step.getStatus() != BatchStatus.STARTING) {
            return false;
        }
        Partition partition = Partition.in(step);
        return registry.isOpen(partition.runId()) && new PartitionRunner(this, partition).run(request);
    }
}
