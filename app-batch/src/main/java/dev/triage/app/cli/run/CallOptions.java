package dev.triage.app.cli.run;

import dev.triage.app.cli.Shell;
import dev.triage.app.job.Triager;
import dev.triage.app.job.batches.Terms;
import dev.triage.app.job.window.ThreadedCalls;
import dev.triage.app.job.window.WindowTriager;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.Price;
import dev.triage.ports.Validator;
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

    boolean inBatches() {
        return backend.kind == BackendOptions.Kind.BATCHES;
    }

    @Nullable
    Price price() {
        return money.priceOf(backend.model);
    }

    Triager triager(Shell shell, Task task) {
        if (inBatches()) {
            Terms.Mode mode = noWait ? Terms.Mode.NO_WAIT : Terms.Mode.WAIT;
            return SdkWiring.batchTriager(
                    shell,
                    backend,
                    task,
                    new Terms(mode, backend.model, limits.policy(backend.kind), price(), money.limit()));
        }
        Budget budget = new Budget(price(), money.limit());
        Validator validator = SdkWiring.validator(task);
        return new WindowTriager(
                backend.kind.label(),
                backend.model,
                new ThreadedCalls(SdkWiring.backend(shell, backend, task), validator),
                limits.policy(backend.kind),
                budget,
                limits.window(backend.kind));
    }
}
