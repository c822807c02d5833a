package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.ReportText;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.out.DueScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Pages through the reports that need a call, along the index of states: the rest of the ledger costs nothing. */
record DueReports(JdbcTemplate jdbc) {
    private static final int PAGE_REPORTS = 256;
    private static final int PAGE_CHARACTERS = 4_000_000;

    private record Candidate(long revisionId, int length) {}

    long count(DueScope scope) {
        return scope.states().stream()
                .mapToLong(
                        state -> SqlValues.number(jdbc, "SELECT COUNT(*) FROM revision WHERE " + within(scope, state)))
                .sum();
    }

    List<DueScope> split(DueScope scope, int parts) {
        String due = scope.states().stream()
                .map(state -> "(" + within(scope, state) + ")")
                .collect(Collectors.joining(" OR "));
        return jdbc.query(
                "SELECT MIN(id), MAX(id) FROM (SELECT id, NTILE(" + parts
                        + ") OVER (ORDER BY id) AS part FROM revision WHERE " + due
                        + ") due GROUP BY part ORDER BY part",
                (row, number) -> scope.between(row.getLong(1), row.getLong(2)));
    }

    List<DueReport> page(DueScope scope, long afterRevisionId) {
        Long[] ids = nextIds(scope, afterRevisionId);
        if (ids.length == 0) {
            return List.of();
        }
        Map<Long, FailureHistory> histories = histories(ids, SqlValues.number(jdbc, SqlValues.TASK_VERSION));
        return jdbc.query(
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
        List<Candidate> candidates = new ArrayList<>();
        for (ReportState state : scope.states()) {
            candidates.addAll(jdbc.query(
                    "SELECT id, text_length FROM revision WHERE " + within(scope, state)
                            + " AND id > ? ORDER BY is_current, state, id LIMIT " + PAGE_REPORTS,
                    (row, number) -> new Candidate(row.getLong(1), row.getInt(2)),
                    after));
        }
        candidates.sort(Comparator.comparingLong(Candidate::revisionId));
        List<Long> ids = new ArrayList<>();
        long characters = 0;
        for (Candidate candidate : candidates) {
            if (ids.size() < PAGE_REPORTS && characters < PAGE_CHARACTERS) {
                ids.add(candidate.revisionId());
                characters += candidate.length();
            }
        }
        return ids.toArray(Long[]::new);
    }

    /** A value that failed an earlier task is no subject for a correction. */
    Map<Long, FailureHistory> histories(Long[] ids, long taskVersion) {
        Map<Long, FailureHistory> histories = new HashMap<>();
        jdbc.query("""
                SELECT r.id AS revision_id, a.id, a.run_id, a.started_at, a.kind, a.raw_output
                FROM revision r LEFT JOIN attempt a ON a.report_id = r.report_id AND a.revision_id = r.id AND a.round = r.round
                WHERE r.id = ANY(?) AND a.kind IS NOT NULL
                AND (a.kind <> 'invalid_output' OR a.task_version = %d)
                ORDER BY a.id""".formatted(taskVersion), statement -> statement.setObject(1, ids), (RowCallbackHandler) row -> {
            FailureKind kind = LowerCaseEnum.parse(FailureKind.class, row.getString("kind"));
            var miss =
                    new FailureHistory.FailedAttempt(row.getLong("run_id"), SqlValues.instant(row, "started_at"), kind);
            List<String> errors = kind == FailureKind.INVALID_OUTPUT ? errorsOf(row.getLong("id")) : List.of();
            FailureHistory soFar = histories.getOrDefault(row.getLong("revision_id"), FailureHistory.NONE);
            histories.put(row.getLong("revision_id"), soFar.and(miss, row.getString("raw_output"), errors));
        });
        return histories;
    }

    private List<String> errorsOf(long attemptId) {
        return jdbc.query(
                "SELECT message FROM attempt_error WHERE attempt_id = ? ORDER BY seq",
                (row, number) -> row.getString(1),
                attemptId);
    }

    private static String within(DueScope scope, ReportState state) {
        return "is_current = TRUE AND state = '" + state.label() + "'"
                + (scope.chosenByRun() == null ? "" : " AND chosen_by_run = " + scope.chosenByRun())
                + (scope.lastRevisionId() == Long.MAX_VALUE
                        ? ""
                        : " AND id BETWEEN " + scope.firstRevisionId() + " AND " + scope.lastRevisionId());
    }
}
