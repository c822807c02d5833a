package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.RunRequest;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the retryable reports again, or reopen exactly those that you name or filter.")
public final class RetryCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    ReportKeyOptions named = new ReportKeyOptions();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Option(names = "--stale", order = 4, description = "Reopen the reports whose ticket came from an earlier task.")
    boolean stale;

    @Option(names = "--note", paramLabel = "TEXT", order = 6, description = "Why, for the audit trail.")
    @Nullable
    String note;

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RetryCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter names = named.choice().orElse(ReportFilter.ALL);
        ReportFilter filter = filters.filter().toBuilder()
                .keys(names.keys())
                .ids(names.ids())
                .stale(stale)
                .build();
        RunRequest request = RunRequest.retry(filter).withNote(note);
        int exit = options.execute(request, cli, common);
        if (exit == ExitCode.INCOMPLETE && request.reopens()) {
            cli.say("A report that had a ticket keeps it. `" + common.suggest("show KEY") + "` gives the failure.");
        }
        return exit;
    }
}
