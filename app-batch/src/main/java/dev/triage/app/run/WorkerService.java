package dev.triage.app.run;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.RunClock;
import dev.triage.app.job.SystemRunClock;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.distributed.Worker;
import dev.triage.domain.Task;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.WorkerRegistry;
import java.time.Duration;

/** Joins the ledger's workers, and serves partitions with this machine's key, executable and concurrency. */
record WorkerService(
        LedgerDatabase database, AdapterFactory adapters, RunSettings own, StopSignal stop, RunListener listener) {
    private static final RunClock CLOCK = SystemRunClock.monotonic();
    private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

    boolean serve() {
        LedgerDatabase.WorkerAccess access = database.forWorkers();
        adapters.requireApiKey(own);
        stop.heed();
        try (WorkerRegistry registry = access.registry();
                WorkerRegistry.Signal ignored = registry.enlist()) {
            if (!awaitLedger(access)) {
                return false;
            }
            try (Ledger ledger = access.join()) {
                JobRunner job = new JobRunner(ledger.jobDatabase());
                listener.note("Waiting for partitions at " + database.name());
                return new Worker(ledger, job, registry, stop, listener, CLOCK, own, this::step).serve();
            }
        }
    }

    private TriageStep step(RunSettings settings, Task task, int sharers) {
        database.forWorkers().ready(); // A newer release may have migrated the ledger since we started.

        return new TriageStepFactory(adapters)
                .directCalls(settings.toBuilder().provider(own.provider()).build(), task, sharers);
    }

    /** Workers are often deployed before the first run has made the ledger, or has brought it up to date. */
    private boolean awaitLedger(LedgerDatabase.WorkerAccess access) {
        if (!access.ready()) {
            listener.note("Waiting for a run to set up the ledger at " + database.name());
        }
        while (!stop.raised() && !access.ready()) {
            CLOCK.sleep(LOOK_AGAIN);
        }
        return !stop.raised();
    }
}
