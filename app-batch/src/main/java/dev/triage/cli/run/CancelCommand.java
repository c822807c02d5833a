package dev.triage.cli.run;

import dev.triage.app.job.RunRequest;
import dev.triage.app.job.RunRequest.Selection;
import dev.triage.app.job.TriageJob;
import dev.triage.app.job.TriageStep;
import dev.triage.app.job.messagebatch.Terms;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.HaltAdvice;
import dev.triage.cli.Shell;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.Task;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.ports.out.DueScope;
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
            if (open.ledger().messageBatches().open().isEmpty()) {
                shell.say("No batch is open.");
                return ExitCode.DONE;
            }
            BackendOptions backend = new BackendOptions();
            backend.kind = BackendOptions.Kind.BATCHES;
            Terms terms = new Terms(
                    abandon ? Terms.Mode.ABANDON : Terms.Mode.CANCEL,
                    backend.model,
                    limits.policy(backend.kind),
                    null,
                    null);
            RunRequest order = new RunRequest("cancel", null, open.task(), new Selection.Within(DueScope.DUE));
            // Nothing is sent, so the client need not be made for the ledger's task, which it might refuse.
            try (TriageStep triager = SdkWiring.batchTriager(shell, backend, Task.BUILT_IN, terms);
                    RunOutput output = new RunOutput(shell, common, false)) {
                TriageJob.Summary summary =
                        TriageJob.run(open.ledger(), open.job(), order, triager, shell.stop(), output);
                return finish(summary, open.ledger().messageBatches().open(), output);
            }
        }
    }

    private int finish(TriageJob.Summary summary, List<OpenMessageBatch> left, RunOutput output) {
        output.note("Run " + summary.runId() + ": " + RunOutput.counts(summary.totals()) + ". Cost: "
                + Phrases.dollars(summary.totals().cost()) + ".");
        if (summary.halt() != null) {
            output.note(HaltAdvice.of(summary.halt()));
            return ExitCode.HALTED;
        }
        for (OpenMessageBatch batch : left) {
            output.note("Left open: " + batch.name()
                    + ". The reply to its creation was lost, and until it ends it cannot be"
                    + " told from another program's. Cancel again later, or give it up with `"
                    + common.suggest("cancel --abandon") + "`.");
        }
        return left.isEmpty() ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }
}
