package dev.triage.cli.query;

import dev.triage.cli.CommonOptions;
import dev.triage.cli.Shell;
import dev.triage.cli.render.Column;
import dev.triage.cli.render.OutputFormat;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "List reports, with where each stands.")
public final class ListCommand implements Callable<Integer> {
    private static final Set<ReportState> AFTER_A_FAILURE =
            EnumSet.of(ReportState.SUBMITTED, ReportState.RETRYABLE, ReportState.FAILED);

    private final Shell shell;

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
    Where where = new Where();

    @Mixin
    Paging paging = new Paging();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ListCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        return paging.print(
                shell,
                common,
                "report",
                common.format() == OutputFormat.TABLE ? table() : Listings.ofReport(),
                this::reports);
    }

    private Stream<ReportEntry> reports(LedgerSnapshot ledger) {
        Predicate<Ticket> wanted = where.on(ledger);
        Set<ReportState> likely =
                where.given() ? Set.of(ReportState.RESOLVED) : kinds.isEmpty() ? Set.of() : AFTER_A_FAILURE;
        return ledger.reports(states.isEmpty() ? likely : states).filter(report -> {
            Ticket ticket = report.status().ticket();
            return (kinds.isEmpty() || kinds.contains(report.status().kind()))
                    && (ticket == null ? !where.given() : wanted.test(ticket));
        });
    }

    private static List<Column<ReportEntry>> table() {
        return List.of(
                new Column<>("key", report -> report.status().key()),
                new Column<>("state", report -> report.status().state()),
                new Column<>(
                        "kind",
                        report -> report.stale() ? "(stale)" : report.status().kind()),
                new Column<>("title", ReportEntry::title));
    }
}
