package dev.triage.app.run;

import com.sun.management.OperatingSystemMXBean;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.job.direct.ThreadedCalls;
import dev.triage.app.job.distributed.DistributedStep;
import dev.triage.app.job.distributed.Plan;
import dev.triage.app.job.messagebatch.MessageBatchStep;
import dev.triage.app.job.messagebatch.Terms;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.OutputValidator;
import java.lang.management.ManagementFactory;

/** Makes the triage step that the settings call for. */
record TriageStepFactory(AdapterFactory adapters) {
    private static final int MOST_PROCESSES = 16;

    /** Twice what one takes, so that half of the memory stays free. */
    private static final long BYTES_A_PROCESS = 300L << 20;

    TriageStep forRun(RunSettings settings, Task task, LedgerDatabase database) {
        if (settings.backend() == BackendKind.BATCHES) {
            return messageBatches(settings, task, settings.noWait() ? Terms.Mode.NO_WAIT : Terms.Mode.WAIT);
        }
        return settings.distributed()
                ? new DistributedStep(plan(settings), database.forWorkers().registry())
                : directCalls(settings, task, 1);
    }

    TriageStep messageBatches(RunSettings settings, Task task, Terms.Mode mode) {
        Terms terms = new Terms(mode, settings.model(), settings.retryPolicy(), settings.price(), settings.budget());
        return new MessageBatchStep(
                terms, adapters.messageBatchApi(settings, task), adapters.backend(settings, task), adapters::validator);
    }

    /** The same step for a local run and for a worker. The sharers are the processes that call on the same account. */
    TriageStep directCalls(RunSettings settings, Task task, int sharers) {
        Budget budget = new Budget(settings.price(), settings.budget());
        OutputValidator validator = adapters.validator(task);
        ThreadedCalls calls = new ThreadedCalls(adapters.backend(settings, task), validator);
        return new DirectCallStep(
                settings.backend().label(),
                settings.model(),
                calls,
                settings.retryPolicy(),
                budget,
                window(settings).sharedBy(sharers));
    }

    private static Plan plan(RunSettings settings) {
        return new Plan(
                settings.backend().label(),
                settings.model(),
                settings.timeout(),
                settings.retryPolicy(),
                settings.price(),
                settings.budget());
    }

    private static ConcurrencyWindow window(RunSettings settings) {
        Integer concurrency = settings.concurrency();
        if (concurrency != null) {
            return ConcurrencyWindow.of(concurrency);
        }
        return ConcurrencyWindow.findingItsSize(
                settings.backend() == BackendKind.AGENT ? processesThatFit() : ConcurrencyWindow.LARGEST);
    }

    /** In a container, the JVM gives the container's memory. */
    private static int processesThatFit() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return (int) Math.max(1, Math.min(memory / BYTES_A_PROCESS, MOST_PROCESSES));
    }
}
