package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.render.Column;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List past runs, newest first.")
public final class RunsCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    Paging paging = new Paging();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RunsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        return paging.print(
                shell,
                common,
                "run",
                common.format() == OutputFormat.TABLE ? table() : Listings.ofRun(),
                LedgerSnapshot::runs);
    }

    private static List<Column<RunEntry>> table() {
        return List.of(
                new Column<>("run", RunEntry::id),
                new Column<>("started", run -> TextPrinter.timeWithoutYear(run.startedAt())),
                new Column<>("command", RunEntry::command),
                new Column<>("outcome", RunEntry::outcome),
                new Column<>("resolved", RunEntry::resolved),
                new Column<>("retryable", RunEntry::retryable),
                new Column<>("failed", RunEntry::failed),
                new Column<>("cost", run -> Phrases.dollars(run.cost())));
    }
}
