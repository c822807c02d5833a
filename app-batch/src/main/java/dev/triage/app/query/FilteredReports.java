package dev.triage.app.query;

import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a filter's states, kinds and field values to a snapshot. */
final class FilteredReports {
    private FilteredReports() {}

    static Stream<ReportEntry> reports(LedgerSnapshot ledger, ReportFilter filter) {
        Set<ReportState> likely = !filter.where().isEmpty()
                ? Set.of(ReportState.RESOLVED)
                : filter.kinds().isEmpty()
                        ? Set.of()
                        : Set.of(ReportState.SUBMITTED, ReportState.RETRYABLE, ReportState.FAILED);
        return ledger.reports(filter.states().isEmpty() ? likely : filter.states())
                .filter(report -> (filter.kinds().isEmpty()
                                || filter.kinds().stream()
                                        .anyMatch(
                                                kind -> kind == report.status().kind()))
                        && matches(report.status().ticket(), filter));
    }

    static boolean matches(@Nullable Ticket ticket, ReportFilter filter) {
        return filter.where().entrySet().stream()
                .allMatch(wanted -> ticket != null
                        && wanted.getValue().stream()
                                .anyMatch(ticket.fields().getOrDefault(wanted.getKey(), "")::equalsIgnoreCase));
    }
}
