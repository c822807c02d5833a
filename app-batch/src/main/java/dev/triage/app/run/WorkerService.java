package dev.triage.app.run;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.distributed.Plan;
import dev.triage.app.job.distributed.Worker;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Price;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.WorkerRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Joins the ledger's workers, and serves partitions with this machine's key, executable and concurrency. */
record WorkerService(
        LedgerDatabase database, AdapterFactory adapters, RunSettings own, StopSignal stop, RunListener listener)
        implements Worker.Site {
    private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

    boolean serve() {
        LedgerDatabase.WorkerAccess access = database.forWorkers();
        adapters.requireApiKey();
        stop.heed();
        try (WorkerRegistry registry = access.registry();
                WorkerRegistry.Signal ignored = registry.enlist()) {
            if (!awaitLedger(access)) {
                return false;
            }
            try (Ledger ledger = access.join()) {
                JobRunner job = new JobRunner(ledger.jobDatabase());
                listener.note("Waiting for partitions at " + database.name());
                return new Worker(ledger, job, registry, stop, this).serve();
            }
        }
    }

    @Override
    public TriageStep triager(Plan plan, Task task, int sharers) {
        database.forWorkers().ready(); // A newer release may have migrated the ledger since we started.
        Price price = plan.price();
        RunSettings settings = own.toBuilder()
                .backend(LowerCaseEnum.parse(BackendKind.class, plan.backend()))
                .model(plan.model())
                .timeout(plan.timeout())
                .tries(plan.policy().tries())
                .maxAttempts(plan.policy().maxAttempts())
                .corrections(plan.policy().corrections())
                .patience(plan.policy().patience())
                .prices(price == null ? Map.of() : Map.of(plan.model(), price))
                .budget(plan.budget())
                .build();
        return new TriageStepFactory(adapters).directCalls(settings, task, sharers);
    }

    /** Workers are often deployed before the first run has made the ledger, or has brought it up to date. */
    private boolean awaitLedger(LedgerDatabase.WorkerAccess access) {
        if (!access.ready()) {
            listener.note("Waiting for a run to set up the ledger at " + database.name());
        }
        while (!stop.raised() && !access.ready()) {
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        }
        return !stop.raised();
    }
}
