package dev.triage.app.cli.run;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Cures;
import dev.triage.app.cli.Exit;
import dev.triage.app.cli.Shell;
import dev.triage.app.job.Order;
import dev.triage.app.job.Order.Selection;
import dev.triage.app.job.TriageJob;
import dev.triage.app.job.Triager;
import dev.triage.app.job.batches.Terms;
import dev.triage.app.render.Words;
import dev.triage.domain.Task;
import dev.triage.domain.batch.OpenBatch;
import dev.triage.ports.Scope;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Cancel the open Message Batches, and keep the results that they had. Sends nothing new.")
public final class CancelCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(
            names = "--abandon",
            order = 1,
            description = "Give up on the batches that this key cannot cancel. Their reports are paid for again.")
    boolean abandon;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public CancelCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        shell.stop().heed();
        try (OpenLedger open = new OpenLedger(shell, common.database(shell).existing(), "cancel")) {
            if (open.ledger().batches().open().isEmpty()) {
                shell.say("No batch is open.");
                return Exit.DONE;
            }
            BackendOptions backend = new BackendOptions();
            backend.kind = BackendOptions.Kind.BATCHES;
            Terms terms = new Terms(
                    abandon ? Terms.Mode.ABANDON : Terms.Mode.CANCEL,
                    backend.model,
                    limits.policy(backend.kind),
                    null,
                    null);
            Order order = new Order("cancel", null, open.task(), new Selection.Within(Scope.DUE));
            // Nothing is sent, so the client need not be made for the ledger's task, which it might refuse.
            try (Triager triager = SdkWiring.batchTriager(shell, backend, Task.BUILT_IN, terms);
                    RunOutput output = new RunOutput(shell, common, false)) {
                TriageJob.Summary summary =
                        TriageJob.run(open.ledger(), open.job(), order, triager, shell.stop(), output);
                return finish(summary, open.ledger().batches().open(), output);
            }
        }
    }

    private int finish(TriageJob.Summary summary, List<OpenBatch> left, RunOutput output) {
        output.note("Run " + summary.runId() + ": " + RunOutput.counts(summary.totals()) + ". Cost: "
                + Words.dollars(summary.totals().cost()) + ".");
        if (summary.halt() != null) {
            output.note(Cures.of(summary.halt()));
            return Exit.HALTED;
        }
        for (OpenBatch batch : left) {
            output.note("Left open: " + batch.name()
                    + ". The reply to its creation was lost, and until it ends it cannot be"
                    + " told from another program's. Cancel again later, or give it up with `"
                    + common.suggest("cancel --abandon") + "`.");
        }
        return left.isEmpty() ? Exit.DONE : Exit.INCOMPLETE;
    }
}
