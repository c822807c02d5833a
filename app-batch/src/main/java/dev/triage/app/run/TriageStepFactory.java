package dev.triage.app.run;

import com.sun.management.OperatingSystemMXBean;
import dev.triage.app.job.SystemRunClock;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.job.distributed.DistributedStep;
import dev.triage.app.job.messagebatch.MessageBatchMode;
import dev.triage.app.job.messagebatch.MessageBatchStep;
import dev.triage.domain.Task;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.OutputValidator;
import java.lang.management.ManagementFactory;

/** Makes the triage step that the settings call for. */
public record TriageStepFactory(AdapterFactory adapters) {
    private static final int MOST_PROCESSES = 16;

    /** Twice what one takes, so that half of the memory stays free. */
    private static final long BYTES_A_PROCESS = 300L << 20;

    TriageStep forRun(RunSettings settings, Task task, LedgerDatabase database) {
        settings.price(); // A budget that cannot be kept is refused before anything is opened.
        if (settings.backend() == BackendKind.BATCHES) {
            return messageBatches(settings, task, settings.noWait() ? MessageBatchMode.NO_WAIT : MessageBatchMode.WAIT);
        }
        return settings.distributed()
                ? new DistributedStep(settings, database.forWorkers().registry(), SystemRunClock.monotonic())
                : directCalls(settings, task, 1);
    }

    TriageStep messageBatches(RunSettings settings, Task task, MessageBatchMode mode) {

        return new MessageBatchStep(
                settings,
                mode,
                adapters.messageBatchApi(settings, task),
                adapters.backend(settings, task),
                adapters::validator,
                SystemRunClock.wall());
    }

    /** The same step for a local run and for a worker. The sharers are the processes that call on the same account. */
    public DirectCallStep directCalls(RunSettings settings, Task task, int sharers) {

        OutputValidator validator = adapters.validator(task);

        return new DirectCallStep(
                settings.backend().label(),
                settings,
                adapters.backend(settings, task),
                validator,
                window(settings).sharedBy(sharers),
                SystemRunClock.monotonic());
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
