package dev.triage.db.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.db.Sql;
import dev.triage.domain.next.State;
import dev.triage.ports.audit.Overview;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** Counts that read an index entry for each report without a ticket, and nothing for the many that have one. */
record Counts(Select select) {

    Overview overview() {
        Map<State, Long> states = new EnumMap<>(State.class);
        List<Overview.Failures> failures = new ArrayList<>();
        long resolved = select.number("SELECT COUNT(*) FROM revision")
                - select.number("SELECT COUNT(*) FROM revision WHERE is_current = FALSE");
        for (State state : EnumSet.complementOf(EnumSet.of(State.RESOLVED))) {
            long count =
                    select.number("SELECT COUNT(*) FROM revision WHERE is_current = TRUE AND state = ?", state.label());
            states.put(state, count);
            resolved -= count;
            if (count > 0 && (state == State.RETRYABLE || state == State.FAILED)) {
                failures.addAll(failures(state));
            }
        }
        states.put(State.RESOLVED, resolved);
        failures.sort(Comparator.comparingLong(Overview.Failures::reports).reversed());
        long stale = stale();
        return select.list(
                        "SELECT COALESCE(SUM(known_cost_usd), 0), COALESCE(SUM(unknown_costs), 0) FROM run",
                        row -> new Overview(states, failures, stale, row.getBigDecimal(1), row.getLong(2)))
                .get(0);
    }

    private List<Overview.Failures> failures(State state) {
        return select.list(
                """
                SELECT kind, COUNT(*) FROM revision WHERE is_current = TRUE AND state = ? AND kind IS NOT NULL
                GROUP BY kind ORDER BY kind""",
                row -> new Overview.Failures(state, requireNonNull(Select.kind(row)), row.getLong(2)),
                state.label());
    }

    /** Only a task that has changed makes it worth a look at the tickets. */
    private long stale() {
        long task = select.number(Sql.TASK_VERSION);
        return task <= 1
                ? 0
                : select.number(
                        "SELECT COUNT(*) FROM revision WHERE is_current = TRUE AND state = 'resolved' AND ticket_task < ?",
                        task);
    }
}
