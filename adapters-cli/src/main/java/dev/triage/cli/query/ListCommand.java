package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.OutputFormat;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List reports, with where each stands.")
public final class ListCommand implements Callable<Integer> {

    private final CliEnvironment cli;

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Mixin
    PagingOptions paging = new PagingOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ListCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() throws IOException {
        ReportFilter filter = filters.filter();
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
