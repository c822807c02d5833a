package dev.triage.cli.run;

import dev.triage.app.job.RunRequest;
import dev.triage.app.job.RunRequest.Selection;
import dev.triage.app.job.TriageJob;
import dev.triage.app.job.TriageStep;
import dev.triage.cli.CommonOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.render.OutputFormat;
import dev.triage.db.Database;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.files.Intake;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes {@code run} and {@code retry} from their options to their exit code. All is checked before anything is stored. */
record Runner(Shell shell, CommonOptions common, CallOptions calls) {

    int run(String command, @Nullable Intake intake, Selection selection) {
        if (calls.noWait && !calls.inBatches()) {
            throw new InvalidInput("--no-wait needs --backend batches: no other backend works while you are away.");
        }
        UnaryOperator<Task> ownTask = calls.task.read(shell);
        Database database = common.database(shell);
        if (intake == null) {
            database.existing();
        }
        if (calls.dryRun) {
            return new DryRun(shell, common, calls)
                    .run(database, stored -> new RunRequest(command, intake, ownTask.apply(stored), selection));
        }
        if (calls.distributed) {
            refuseWhatWorkersCannotDo(database, selection);
        } else {
            BackendOptions.apiKey(shell);
        }
        shell.stop().heed();
        try (OpenLedger open = new OpenLedger(shell, database, command)) {
            Task task = ownTask.apply(open.task());
            try (TriageStep triager = calls.triager(shell, task, database);
                    RunOutput output = new RunOutput(shell, common, selection instanceof Selection.Stdin)) {
                // The service may name a model with its date.
                open.ledger()
                        .attempts()
                        .lastModel()
                        .filter(last -> !last.startsWith(calls.backend.model))
                        .ifPresent(last -> output.note(
                                "This run uses " + calls.backend.model + ". The last call went to " + last + "."));
                RunRequest order = new RunRequest(command, intake, task, selection);
                TriageJob.Summary summary =
                        TriageJob.run(open.ledger(), open.job(), order, triager, shell.stop(), output);
                return output.finish(summary, open.ledger().messageBatches().open(), calls.noWait);
            }
        }
    }

    private void refuseWhatWorkersCannotDo(Database database, Selection selection) {
        database.shared();
        if (calls.inBatches()) {
            throw new InvalidInput("--backend batches needs no workers: leave out --distributed.");
        }
        if (common.format() != OutputFormat.TABLE || selection instanceof Selection.Stdin) {
            throw new InvalidInput(
                    "--distributed prints no results, since they go from the workers to the ledger. Run it"
                            + " on files with --format table, and then `triage export --new` or `triage list`.");
        }
    }
}
