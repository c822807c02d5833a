package dev.triage.cli.run;

import dev.triage.app.job.JobRunner;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.distributed.Plan;
import dev.triage.app.job.distributed.Worker;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.db.LockedDatabase;
import dev.triage.db.SharedDatabase;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Task;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.out.WorkerRegistry;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Serve the partitions of `run --distributed` until stopped. Needs a ledger on PostgreSQL.")
public final class WorkerCommand implements Callable<Integer>, Worker.Site {
    private static final Duration LOOK_AGAIN = Duration.ofMillis(250);

    private final Shell shell;

    @Mixin
    WindowOptions window = new WindowOptions();

    @Mixin
    AgentOptions agent = new AgentOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public WorkerCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        SharedDatabase database = common.database(shell).shared();
        BackendOptions.apiKey(shell);
        shell.stop().heed();
        try (WorkerRegistry crew = database.crew();
                WorkerRegistry.Signal ignored = crew.enlist()) {
            if (!awaitLedger(database)) {
                return ExitCode.DONE;
            }
            try (LockedDatabase joined = database.join()) {
                JobRunner job = new JobRunner(joined.dataSource(), joined::retryOnOutage, joined::failure);
                shell.say("Waiting for partitions at " + database.name());
                return new Worker(Wiring.ledger(joined), job, crew, shell.stop(), this).serve()
                        ? ExitCode.HALTED
                        : ExitCode.DONE;
            }
        }
    }

    @Override
    public TriageStep triager(Plan plan, Task task, int sharers) {
        common.database(shell).shared().ready(); // A newer release may have migrated the ledger since we started.
        BackendOptions backend = new BackendOptions();
        backend.kind = LowerCaseEnum.parse(BackendOptions.Kind.class, plan.backend());
        backend.model = plan.model();
        backend.timeout = plan.timeout();
        backend.agent = agent;
        return CallOptions.inProcess(
                shell, backend, task, plan, window.of(backend.kind).sharedBy(sharers));
    }

    @Override
    public RunListener listener() {
        return new RunMessages(shell);
    }

    /** Workers are often deployed before the first run has made the ledger, or has brought it up to date. */
    private boolean awaitLedger(SharedDatabase database) {
        if (!database.ready()) {
            shell.say("Waiting for a run to set up the ledger at " + database.name());
        }
        while (!shell.stop().raised() && !database.ready()) {
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        }
        return !shell.stop().raised();
    }
}
