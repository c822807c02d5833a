package dev.triage.db.ledger;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.domain.ReportText;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.out.DueQueue;
import dev.triage.ports.out.DueScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;

/** Pages through the reports that need a call, along the index of states: the rest of the ledger costs nothing. */
record JdbcDueQueue(Transactions transactions, LockedDatabase database) implements DueQueue {
    private static final int PAGE_REPORTS = 256;
    private static final int PAGE_CHARACTERS = 4_000_000;

    private record DueRevision(long revisionId, int length) {}

    @Override
    public long count(DueScope scope) {
        return transactions.read(() -> scope.states().stream()
                .mapToLong(state ->
                        SqlValues.number(jdbc(), "SELECT COUNT(*) FROM revision WHERE " + within(scope, state)))
                .sum());
    }

    @Override
    public List<DueScope> split(DueScope scope, int parts) {
        String due = scope.states().stream()
                .map(state -> "(" + within(scope, state) + ")")
                .collect(Collectors.joining(" OR "));
        return transactions.read(() -> jdbc().query(
                        "SELECT MIN(id), MAX(id) FROM (SELECT id, NTILE(" + parts
                                + ") OVER (ORDER BY id) AS part FROM revision WHERE " + due
                                + ") due GROUP BY part ORDER BY part",
                        (row, number) -> scope.between(row.getLong(1), row.getLong(2))));
    }

    @Override
    public List<DueReport> page(DueScope scope, long afterRevisionId) {
        database.checkLock();
        return transactions.read(() -> load(nextIds(scope, afterRevisionId)));
    }

    private List<DueReport> load(Long[] ids) {
        if (ids.length == 0) {
            return List.of();
        }
        Map<Long, FailureHistory> histories = new FailureHistoryQuery(jdbc()).of(ids, JdbcTaskStore.version(jdbc()));
        return jdbc().query(
                        """
                SELECT r.id, r.report_id, r.round, p.report_key, t.title, t.body, t.details
                FROM revision r LEFT JOIN report p ON p.id = r.report_id LEFT JOIN revision_text t ON t.id = r.id
                WHERE r.id = ANY(?) ORDER BY r.id""",
                        statement -> statement.setObject(1, ids),
                        (row, number) -> new DueReport(
                                row.getLong(2),
                                row.getLong(1),
                                row.getInt(3),
                                row.getString(4),
                                new ReportText(row.getString(5), row.getString(6), row.getString(7)),
                                histories.getOrDefault(row.getLong(1), FailureHistory.NONE)));
    }

    private Long[] nextIds(DueScope scope, long after) {
        List<DueRevision> revisions = new ArrayList<>();
        for (ReportState state : scope.states()) {
            revisions.addAll(jdbc().query(
                            "SELECT id, text_length FROM revision WHERE " + within(scope, state)
                                    + " AND id > ? ORDER BY is_current, state, id LIMIT " + PAGE_REPORTS,
                            (row, number) -> new DueRevision(row.getLong(1), row.getInt(2)),
                            after));
        }
        revisions.sort(Comparator.comparingLong(DueRevision::revisionId));
        List<Long> ids = new ArrayList<>();
        long characters = 0;
        for (DueRevision revision : revisions) {
            if (ids.size() < PAGE_REPORTS && characters < PAGE_CHARACTERS) {
                ids.add(revision.revisionId());
                characters += revision.length();
            }
        }
        return ids.toArray(Long[]::new);
    }

    private JdbcTemplate jdbc() {
        return transactions.jdbc();
    }

    private static String within(DueScope scope, ReportState state) {
        return "is_current = TRUE AND state = '" + state.label() + "'"
                + (scope.chosenByRun() == null ? "" : " AND chosen_by_run = " + scope.chosenByRun())
                + (scope.lastRevisionId() == Long.MAX_VALUE
                        ? ""
                        : " AND id BETWEEN " + scope.firstRevisionId() + " AND " + scope.lastRevisionId());
    }
}
