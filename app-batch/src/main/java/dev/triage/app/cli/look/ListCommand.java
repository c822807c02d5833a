package dev.triage.app.cli.look;

import dev.triage.app.cli.CommonOptions;
import dev.triage.app.cli.Shell;
import dev.triage.app.render.Column;
import dev.triage.app.render.Format;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.next.State;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.Snapshot;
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
    private static final Set<State> AFTER_A_FAILURE = EnumSet.of(State.SUBMITTED, State.RETRYABLE, State.FAILED);

    private final Shell shell;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            split = ",",
            order = 1,
            description = "Only these: pending, submitted, resolved, retryable, failed.")
    Set<State> states = EnumSet.noneOf(State.class);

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
                common.format() == Format.TABLE ? table() : Listings.ofReport(),
                this::reports);
    }

    private Stream<ReportEntry> reports(Snapshot ledger) {
        Predicate<Ticket> wanted = where.on(ledger);
        Set<State> likely = where.given() ? Set.of(State.RESOLVED) : kinds.isEmpty() ? Set.of() : AFTER_A_FAILURE;
        return ledger.reports(states.isEmpty() ? likely : states).filter(report -> {
            Ticket ticket = report.standing().ticket();
            return (kinds.isEmpty() || kinds.contains(report.standing().kind()))
                    && (ticket == null ? !where.given() : wanted.test(ticket));
        });
    }

    private static List<Column<ReportEntry>> table() {
        return List.of(
                new Column<>("key", report -> report.standing().key()),
                new Column<>("state", report -> report.standing().state()),
                new Column<>(
                        "kind",
                        report -> report.stale() ? "(stale)" : report.standing().kind()),
                new Column<>("title", ReportEntry::title));
    }
}
