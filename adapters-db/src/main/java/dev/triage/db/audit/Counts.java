package dev.triage.db.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Counts that read an index entry for each report without a ticket, and nothing for the many that have one. */
record Counts(Select select) {

    LedgerOverview overview() {
        Map<ReportState, Long> states = new EnumMap<>(ReportState.class);
        List<LedgerOverview.Failures> failures = new ArrayList<>();
        long resolved = select.number("SELECT COUNT(*) FROM revision")
                - select.number("SELECT COUNT(*) FROM revision WHERE is_current = FALSE");
        for (ReportState state : EnumSet.complementOf(EnumSet.of(ReportState.RESOLVED))) {
            long count =
                    select.number("SELECT COUNT(*) FROM revision WHERE is_current = TRUE AND state = ?", state.label());
            states.put(state, count);
            resolved -= count;
            if (count > 0 && (state == ReportState.RETRYABLE || state == ReportState.FAILED)) {
                failures.addAll(failures(state));
            }
        }
        states.put(ReportState.RESOLVED, resolved);
        failures.sort(Comparator.comparingLong(LedgerOverview.Failures::reports).reversed());
        long stale = stale();
        return select.list(
                        "SELECT COALESCE(SUM(known_cost_usd), 0), COALESCE(SUM(unknown_costs), 0) FROM run",
                        row -> new LedgerOverview(states, failures, stale, row.getBigDecimal(1), row.getLong(2)))
                .get(0);
    }

    private List<LedgerOverview.Failures> failures(ReportState state) {
        return select.list(
                """
                SELECT kind, COUNT(*) FROM revision WHERE is_current = TRUE AND state = ? AND kind IS NOT NULL
                GROUP BY kind ORDER BY kind""",
                row -> new LedgerOverview.Failures(state, requireNonNull(Select.kind(row)), row.getLong(2)),
                state.label());
    }

    /** Only a task that has changed makes it worth a look at the tickets. */
    private long stale() {
        long task = select.number(SqlValues.TASK_VERSION);
        return task <= 1
                ? 0
                : select.number(
                        "SELECT COUNT(*) FROM revision WHERE is_current = TRUE AND state = 'resolved' AND ticket_task < ?",
                        task);
    }
}
