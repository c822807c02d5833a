package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.domain.ReportText;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The revisions that are in a message batch. Leaving the state {@code submitted} is what marks one as collected. */
record SubmittedRevisions(JdbcTemplate jdbc) {
    /** A result is judged without the report's text, which {@code forget} may have removed. */
    private static final ReportText NOT_LOADED = ReportText.of("(in a batch)", "");

    private static final String SUBMITTED = RedoTable.WORK_STATE + " = 'submitted'";

    void add(OpenMessageBatch batch, List<Long> ids) {
        int[] marked = SqlValues.batchUpdate(
                jdbc,
                "UPDATE revision r SET state = CASE state WHEN 'resolved' THEN state ELSE 'submitted' END, batch_id = ?,"
                        + " batch_round = round WHERE id = ? AND " + RedoTable.WORK_STATE
                        + " IN ('pending', 'retryable')",
                ids.stream().map(id -> SqlValues.row(batch.number(), id)).toList());
        if (IntStream.of(marked).sum() != batch.submission().requests()) {
            throw new IllegalStateException("a batch may hold only reports that are due, each once");
        }
        moveRetries(ids, "UPDATE redo SET state = 'submitted' WHERE id = ?");
    }

    /** Reads the whole table, which only a batch that went wrong asks for. */
    List<Long> owed(OpenMessageBatch batch) {
        return jdbc.query(
                "SELECT id FROM revision r WHERE batch_id = ? AND " + SUBMITTED + " ORDER BY id",
                (row, number) -> row.getLong(1),
                batch.number());
    }

    List<DueReport> sent(OpenMessageBatch batch, Long[] ids) {
        Map<Long, FailureHistory> histories =
                new FailureHistoryQuery(jdbc).of(ids, batch.submission().run().taskVersion());
        return jdbc.query(
                """
                SELECT r.id, r.report_id, r.batch_round, p.report_key FROM revision r LEFT JOIN report p ON p.id = r.report_id
                WHERE r.id = ANY(?) AND r.batch_id = ? AND %s ORDER BY r.id""".formatted(SUBMITTED),
                statement -> {
                    statement.setObject(1, ids);
                    statement.setLong(2, batch.number());
                },
                (row, number) -> new DueReport(
                        row.getLong(2),
                        row.getLong(1),
                        row.getInt(3),
                        row.getString(4),
                        NOT_LOADED,
                        histories.getOrDefault(row.getLong(1), FailureHistory.NONE)));
    }

    /** Those that are no longer their report's text. */
    Set<Long> edited(List<Long> ids) {
        Set<Long> edited = new HashSet<>();
        jdbc.query(
                "SELECT id, is_current FROM revision WHERE id = ANY(?)",
                statement -> statement.setObject(1, ids.toArray(Long[]::new)),
                (RowCallbackHandler) row -> {
                    if (!row.getBoolean(2)) {
                        edited.add(row.getLong(1));
                    }
                });
        return edited;
    }

    /** Makes those that are still submitted due again. Under a new task their counts start anew, as at a reopening. */
    void release(OpenMessageBatch batch, List<Long> ids) {
        boolean newTask = batch.submission().run().taskVersion() < JdbcTaskStore.version(jdbc);
        SqlValues.batchUpdate(
                jdbc,
                "UPDATE revision r SET state = " + LifecycleSql.dueState() + ", round = round + ? WHERE id = ? AND "
                        + SUBMITTED,
                ids.stream().map(id -> SqlValues.row(newTask ? 1 : 0, id)).toList());
        moveRetries(ids, "UPDATE redo SET state = 'pending' WHERE id = ? AND state = 'submitted'");
    }

    private void moveRetries(List<Long> ids, String update) {
        if (SqlValues.number(jdbc, "SELECT COUNT(*) FROM redo") > 0) {
            SqlValues.batchUpdate(
                    jdbc, update, ids.stream().map(id -> SqlValues.row(id)).toList());
        }
    }
}
