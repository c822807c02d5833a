package dev.triage.db.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.db.publish.PublicationRows;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.lifecycle.Staleness;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Counts the reports. It reads a little of each one without a ticket, and nothing for the many that have one. */
record OverviewQuery(JdbcClient jdbc) {
    private static final String COUNT_CURRENT = "SELECT COUNT(*) FROM revision r WHERE is_current = TRUE AND ";

    LedgerOverview overview() {
        Map<ReportState, Long> states = new EnumMap<>(ReportState.class);
        List<LedgerOverview.FailureCount> failures = new ArrayList<>();
        long resolved = number("SELECT COUNT(*) FROM revision")
                - number("SELECT COUNT(*) FROM revision WHERE is_current = FALSE");
        for (ReportState state : EnumSet.complementOf(EnumSet.of(ReportState.RESOLVED))) {
            long count = number(COUNT_CURRENT + "state = ?", state.label());
            states.put(state, count);
            resolved -= count;
            if (count > 0 && (state == ReportState.RETRYABLE || state == ReportState.FAILED)) {
                failures.addAll(failures(state));
            }
        }
        states.put(ReportState.RESOLVED, resolved);
        failures.sort(
                Comparator.comparingLong(LedgerOverview.FailureCount::reports).reversed());
        long stale = stale();
        Map<PublishState, Long> issues = new PublicationRows(jdbc).counts();
        return jdbc.sql("SELECT COALESCE(SUM(known_cost_usd), 0), COALESCE(SUM(unknown_costs), 0) FROM run")
                .query((row, number) ->
                        new LedgerOverview(states, failures, stale, row.getBigDecimal(1), row.getLong(2), issues))
                .single();
    }

    private List<LedgerOverview.FailureCount> failures(ReportState state) {
        return jdbc.sql("""
                SELECT kind, COUNT(*), COUNT((SELECT 1 FROM report p WHERE p.id = r.report_id AND NOT p.is_closed))
                FROM revision r WHERE is_current = TRUE AND state = ? AND kind IS NOT NULL
                GROUP BY kind ORDER BY kind""")
                .param(state.label())
                .query((row, number) -> new LedgerOverview.FailureCount(
                        state, requireNonNull(ReportRowMapper.kind(row)), row.getLong(2), row.getLong(3)))
                .list();
    }

    /** No ticket is stale under the first task, which saves a look at all of them. */
    private long stale() {
        return number(LifecycleSql.TASK_VERSION) <= 1
                ? 0
                : number(COUNT_CURRENT + LifecycleSql.hasOldTicket(Staleness::isShownIn));
    }

    private long number(String query, Object... values) {
        return jdbc.sql(query)
                .params(values)
                .query((row, number) -> row.getLong(1))
                .single();
    }
}
