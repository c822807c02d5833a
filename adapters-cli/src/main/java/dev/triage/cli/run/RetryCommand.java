package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.RunRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Run the retryable reports again, or reopen exactly those that you name.")
public final class RetryCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    ReportKeyOptions named = new ReportKeyOptions();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            order = 3,
            description = "Reopen the reports whose last failure is of this kind.")
    List<FailureKind> kinds = new ArrayList<>();

    @Option(names = "--stale", order = 4, description = "Reopen the reports whose ticket came from an earlier task.")
    boolean stale;

    @Mixin
    RunOptions options = new RunOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public RetryCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter filter = named.choice()
                .orElse(ReportFilter.ALL)
                .withKinds(Set.copyOf(kinds))
                .withStale(stale);
        if (Stream.of(filter.namesReports(), !kinds.isEmpty(), stale)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new InvalidInput("Give keys, --kind or --stale: one of the three.");
        }
        return options.execute(RunRequest.retry(filter), cli, common);
    }
}
