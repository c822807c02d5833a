package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List reports, with where each stands.")
public final class ListCommand implements Callable<Integer> {

    private final CliEnvironment cli;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            split = ",",
            order = 1,
            description = "Only these: pending, submitted, resolved, retryable, failed.")
    Set<ReportState> states = EnumSet.noneOf(ReportState.class);

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            order = 2,
            description = "Only these kinds of failure, such as refused.")
    Set<FailureKind> kinds = EnumSet.noneOf(FailureKind.class);

    @Mixin
    WhereOption where = new WhereOption();

    @Mixin
    PagingOptions paging = new PagingOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ListCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws IOException {
        ReportFilter filter = where.filter().withStates(states).withKinds(kinds);
        return paging.print(
                cli,
                common.format(),
                "report",
                common.format() == OutputFormat.TABLE ? table() : ScriptColumns.ofReport(),
                reader -> common.useCases(cli).queries().reports(filter, reader));
    }

    private static List<OutputColumn<ReportEntry>> table() {
        return List.of(
                new OutputColumn<>("key", report -> report.status().key()),
                new OutputColumn<>("state", report -> report.status().state()),
                new OutputColumn<>(
                        "kind",
                        report -> report.stale() ? "(stale)" : report.status().kind()),
                new OutputColumn<>("title", ReportEntry::title));
    }
}
