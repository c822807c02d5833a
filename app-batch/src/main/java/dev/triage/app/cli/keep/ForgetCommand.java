package dev.triage.app.cli.keep;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Exit;
import dev.triage.app.cli.ReportNames;
import dev.triage.app.cli.Shell;
import dev.triage.app.cli.Wiring;
import dev.triage.app.render.Words;
import dev.triage.db.LockedDatabase;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.Choice;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Remove a report's text, outputs and errors for good. Its cost stays.")
public final class ForgetCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    ReportNames named = new ReportNames();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ForgetCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Choice.Named reports =
                named.choice().orElseThrow(() -> new InvalidInput("Name a report, as in `triage forget BUG-17`."));
        int forgotten;
        Optional<String> lingering;
        try (LockedDatabase database = common.database(shell).existing().lock("forget")) {
            forgotten = Wiring.ledger(database).forget(reports);
            lingering = database.whereDeletedRowsLinger();
        }
        shell.say("Forgot " + Words.count(forgotten, "report") + ". Imports will leave "
                + (forgotten == 1 ? "it" : "them")
                + " out. Your input files, exports and copies of the ledger still hold the text.");
        lingering.ifPresent(shell::say);
        return Exit.DONE;
    }
}
