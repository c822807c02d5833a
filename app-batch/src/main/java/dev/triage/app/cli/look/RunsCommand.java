package dev.triage.app.cli.look;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Shell;
import dev.triage.app.render.Column;
import dev.triage.app.render.Format;
import dev.triage.app.render.Page;
import dev.triage.app.render.Words;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.Snapshot;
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
                shell, common, "run", common.format() == Format.TABLE ? table() : Listings.ofRun(), Snapshot::runs);
    }

    private static List<Column<RunEntry>> table() {
        return List.of(
                new Column<>("run", RunEntry::id),
                new Column<>("started", run -> Page.timeWithoutYear(run.startedAt())),
                new Column<>("command", RunEntry::command),
                new Column<>("outcome", RunEntry::outcome),
                new Column<>("resolved", RunEntry::resolved),
                new Column<>("retryable", RunEntry::retryable),
                new Column<>("failed", RunEntry::failed),
                new Column<>("cost", run -> Words.dollars(run.cost())));
    }
}
