package dev.triage.cli.run;

import dev.triage.app.job.TriageStep;
import dev.triage.app.job.direct.DirectCallStep;
import dev.triage.app.job.direct.ThreadedCalls;
import dev.triage.app.job.distributed.DistributedStep;
import dev.triage.app.job.distributed.Plan;
import dev.triage.app.job.messagebatch.Terms;
import dev.triage.cli.Shell;
import dev.triage.db.Database;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.Price;
import dev.triage.domain.health.ConcurrencyWindow;
import dev.triage.ports.out.OutputValidator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that triages, and the step that they add up to. */
final class CallOptions {
    @Mixin
    TaskOptions task = new TaskOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    MoneyOptions money = new MoneyOptions();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Option(
            names = "--dry-run",
            order = 1,
            description = "Say what would be sent and about what it costs. Sends and stores nothing.")
    boolean dryRun;

    @Option(
            names = "--no-wait",
            order = 35,
            description = "On batches: collect what has ended, submit what is due, and exit.")
    boolean noWait;

    @Option(
            names = "--distributed",
            order = 55,
            description = "Leave the calls to `triage worker` processes. Needs a ledger on PostgreSQL.")
    boolean distributed;

    boolean inBatches() {
        return backend.kind == BackendOptions.Kind.BATCHES;
    }

    @Nullable
    Price price() {
        return money.priceOf(backend.model);
    }

    TriageStep triager(Shell shell, Task task, Database database) {
        if (inBatches()) {
            Terms.Mode mode = noWait ? Terms.Mode.NO_WAIT : Terms.Mode.WAIT;
            return SdkWiring.batchTriager(
                    shell,
                    backend,
                    task,
                    new Terms(mode, backend.model, limits.policy(backend.kind), price(), money.limit()));
        }
        Plan plan = new Plan(
                backend.kind.label(),
                backend.model,
                backend.timeout,
                limits.policy(backend.kind),
                price(),
                money.limit());
        return distributed
                ? new DistributedStep(plan, database.shared().crew())
                : inProcess(shell, backend, task, plan, limits.window.of(backend.kind));
    }

    /** The same step for a local run and for a worker. */
    static TriageStep inProcess(Shell shell, BackendOptions backend, Task task, Plan plan, ConcurrencyWindow window) {
        Budget budget = new Budget(plan.price(), plan.budget());
        OutputValidator validator = SdkWiring.validator(task);
        ThreadedCalls calls = new ThreadedCalls(SdkWiring.backend(shell, backend, task), validator);
        return new DirectCallStep(plan.backend(), plan.model(), calls, plan.policy(), budget, window);
    }
}
