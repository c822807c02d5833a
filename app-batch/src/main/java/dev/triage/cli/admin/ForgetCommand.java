package dev.triage.cli.admin;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.ExitCode;
import dev.triage.cli.ReportKeyOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.Wiring;
import dev.triage.cli.render.Phrases;
import dev.triage.db.LockedDatabase;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Remove a report's text, outputs and errors for good. Its cost stays.")
public final class ForgetCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    ReportKeyOptions named = new ReportKeyOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ForgetCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        ReportFilter reports =
                named.choice().orElseThrow(() -> new InvalidInput("Name a report, as in `triage forget BUG-17`."));
        int forgotten;
        Optional<String> lingering;
        try (LockedDatabase database = common.database(shell).existing().lock("forget")) {
            forgotten = Wiring.ledger(database).reports().forget(reports);
            lingering = common.database(shell).whereDeletedRowsLinger();
        }
        shell.say("Forgot " + Phrases.count(forgotten, "report") + ". Imports will leave "
                + (forgotten == 1 ? "it" : "them")
                + " out. Your input files, exports and copies of the ledger still hold the text.");
        lingering.ifPresent(shell::say);
        return ExitCode.DONE;
    }
}
