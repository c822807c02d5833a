package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.FilterOptions;
import dev.triage.cli.render.OutputFormat;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.in.QueryUseCases;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List reports with their tickets' short fields, newest first in a table.")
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
        QueryUseCases queries = common.useCases(cli).queries();
        return common.format() == OutputFormat.TABLE
                ? paging.<ReportEntry>print(
                        cli,
                        OutputFormat.TABLE,
                        "report",
                        ReportListColumns::of,
                        reader -> queries.newestReports(filter, reader))
                : paging.print(
                        cli,
                        common.format(),
                        "report",
                        ScriptColumns.ofReport(),
                        reader -> queries.reports(filter, reader));
    }
}
