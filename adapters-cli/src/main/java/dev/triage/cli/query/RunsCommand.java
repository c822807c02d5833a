package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.ports.audit.RunEntry;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List past runs, newest first.")
public final class RunsCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    PagingOptions paging = new PagingOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RunsCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws IOException {
        return paging.print(
                cli,
                common.format(),
                "run",
                common.format() == OutputFormat.TABLE ? table() : ScriptColumns.ofRun(),
                common.useCases(cli).queries()::runs);
    }

    private static List<OutputColumn<RunEntry>> table() {
        return List.of(
                new OutputColumn<>("run", RunEntry::id),
                new OutputColumn<>("started", run -> TextPrinter.timeWithoutYear(run.startedAt())),
                new OutputColumn<>("command", RunEntry::command),
                new OutputColumn<>("outcome", RunEntry::outcome),
                new OutputColumn<>("resolved", RunEntry::resolved),
                new OutputColumn<>("retryable", RunEntry::retryable),
                new OutputColumn<>("failed", RunEntry::failed),
                new OutputColumn<>("cost", run -> Phrases.dollars(run.cost())));
    }
}
