package dev.triage.db.ledger;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.db.similar.PromptContextQuery;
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

    /** Tables with a condition, and how to page through them along an index. */
    private record DueSource(String rows, String nextPage) {}

    private record DueRevision(long revisionId, int length) {}

    @Override
    public long count(DueScope scope) {
        return transactions.read(() -> sources(scope).stream()
                .mapToLong(source -> SqlValues.number(jdbc(), "SELECT COUNT(*) FROM " + source.rows()))
                .sum());
    }

    @Override
    public List<DueScope> split(DueScope scope, int parts) {
        String due = sources(scope).stream()
                .map(source -> "SELECT r.id FROM " + source.rows())
                .collect(Collectors.joining(" UNION ALL "));
        return transactions.read(() -> jdbc().query(
                        "SELECT MIN(id), MAX(id) FROM (SELECT id, NTILE(" + parts
                                + ") OVER (ORDER BY id) AS part FROM (" + due
                                + ") ids) due GROUP BY part ORDER BY part",
                        (row, number) -> scope.between(row.getLong(1), row.getLong(2))));
    }

    @Override
    public List<DueReport> page(DueScope scope, long afterRevisionId) {
        database.checkLock();
        return transactions.read(() -> new PromptContextQuery(jdbc()).addToDue(load(nextIds(scope, afterRevisionId))));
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
        for (DueSource source : sources(scope)) {
            revisions.addAll(jdbc().query(
                            "SELECT r.id, r.text_length FROM " + source.rows() + " AND " + source.nextPage() + " LIMIT "
                                    + PAGE_REPORTS,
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

    /** One for each state, and one for the retries of resolved reports. */
    private static List<DueSource> sources(DueScope scope) {
        List<DueSource> sources = new ArrayList<>();
        for (ReportState state : scope.states()) {
            sources.add(new DueSource(
                    "revision r WHERE r.is_current = TRUE AND r.state = '" + state.label() + "'" + within(scope),
                    "r.id > ? ORDER BY r.is_current, r.state, r.id"));
        }
        sources.add(new DueSource(
                "redo d LEFT JOIN revision r ON r.id = d.id WHERE " + FilterSql.CURRENT_UNINDEXED + " AND "
                        + LifecycleSql.stateIs("d.state", scope.states()::contains) + within(scope),
                "d.id > ? ORDER BY d.id"));
        return sources;
    }

    private static String within(DueScope scope) {
        return " AND NOT r.is_pruned"
                + (scope.chosenByRun() == null ? "" : " AND r.chosen_by_run = " + scope.chosenByRun())
                + (scope.lastRevisionId() == Long.MAX_VALUE
                        ? ""
                        : " AND r.id BETWEEN " + scope.firstRevisionId() + " AND " + scope.lastRevisionId());
    }
}
