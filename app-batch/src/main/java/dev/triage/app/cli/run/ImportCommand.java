package dev.triage.app.cli.run;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Cures;
import dev.triage.app.cli.Exit;
import dev.triage.app.cli.Shell;
import dev.triage.app.intake.Intake;
import dev.triage.app.job.Order;
import dev.triage.app.job.TriageJob;
import dev.triage.db.Database;
import dev.triage.ports.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Read reports into the ledger, and call no model. Needs no key.")
public final class ImportCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders, or - for one report from standard input.")
    List<String> paths = new ArrayList<>();

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ImportCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Database database = common.database(shell);
        try (Intake intake = input.open(shell, paths, database);
                OpenLedger open = new OpenLedger(shell, database, "import");
                Messages messages = new Messages(shell)) {
            shell.stop().heed();
            Order order = new Order("import", intake, null, new Order.Selection.Within(Scope.DUE));
            TriageJob.Summary summary = TriageJob.run(open.ledger(), open.job(), order, null, shell.stop(), messages);
            if (summary.halt() != null) {
                messages.note(Cures.of(summary.halt()));
                return Exit.HALTED;
            }
            return summary.problems() == 0 ? Exit.DONE : Exit.INCOMPLETE;
        }
    }
}
