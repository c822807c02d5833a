package dev.triage.db.ledger;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.ports.audit.PruneResult;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Removes old texts, a chunk in each transaction. Their digests stay, so that an import knows them and stores nothing. */
record TextPruner(Transactions transactions, LockedDatabase database, String actor, InstantSource clock) {
    private static final int CHUNK = 2_000;
    private static final String OLD = "r.run_id IN (SELECT id FROM run WHERE started_at < ?)";
    private static final String HAS_TEXT = "EXISTS (SELECT 1 FROM revision_text t WHERE t.id = r.id)";

    /** A message batch has brought an answer, or given the report back, since the text was pruned. */
    private static final String CAME_BACK = """
            r.is_pruned AND r.batch_id IS NOT NULL AND (r.state IN ('pending', 'retryable') OR EXISTS (SELECT 1 FROM attempt a
            WHERE a.report_id = r.report_id AND a.revision_id = r.id AND COALESCE(a.raw_output, a.reason) IS NOT NULL))""";

    /** What was due can never be sent now. If it was reopened, its ticket comes back. */
    private static final String MARK = """
            UPDATE revision SET is_pruned = TRUE,
            state = CASE WHEN state NOT IN ('pending', 'retryable') THEN state
                         WHEN ticket_task IS NULL THEN 'skipped' ELSE 'resolved' END,
            kind = CASE WHEN state IN ('failed', 'submitted') THEN kind END,
            reason = CASE WHEN state IN ('failed', 'submitted') AND kind IS NOT NULL THEN 'The reason was pruned with the text.' END
            WHERE report_id = ? AND id = ?""";

    PruneResult prune(Instant before, boolean dryRun) {
        PruneResult counts = transactions.read(() -> count(before));
        long after = 0;
        while (!dryRun && after >= 0) {
            long from = after;
            after = transactions.write(() -> pruneChunk(before, from));
        }
        return counts;
    }

    private PruneResult count(Instant before) {
        return jdbc().queryForObject(
                        """
                SELECT COUNT(*), COUNT(CASE WHEN is_current AND state IN ('pending', 'retryable') AND ticket_task IS NULL THEN 1 END),
                       COUNT(CASE WHEN state = 'submitted' THEN 1 END)
                FROM revision r WHERE NOT r.is_pruned AND %s AND %s""".formatted(OLD, HAS_TEXT),
                        (row, number) -> new PruneResult(before, row.getLong(1), row.getLong(2), row.getLong(3), null),
                        SqlValues.time(before));
    }

    /** Returns the last revision's id, or -1 if none was left. */
    private long pruneChunk(Instant before, long after) {
        List<TextEraser.RevisionKey> chunk = jdbc().query(
                        "SELECT report_id, id FROM revision r WHERE id > ? AND %s AND ((NOT r.is_pruned AND %s) OR (%s)) ORDER BY id LIMIT %s"
                                .formatted(OLD, HAS_TEXT, CAME_BACK, CHUNK),
                        (row, number) -> new TextEraser.RevisionKey(row.getLong(1), row.getLong(2)),
                        after,
                        SqlValues.time(before));
        if (chunk.isEmpty()) {
            return -1;
        }
        SqlValues.batchUpdate(
                jdbc(),
                """
                INSERT INTO report_action (report_id, action, detail, actor, acted_at)
                SELECT report_id, 'prune', 'revision ' || number, ?, ? FROM revision WHERE id = ? AND NOT is_pruned""",
                chunk.stream()
                        .map(key -> SqlValues.row(actor, SqlValues.time(clock.instant()), key.revisionId()))
                        .toList());
        TextEraser eraser = new TextEraser(jdbc(), database);
        eraser.erase(chunk);
        eraser.update(MARK, chunk);
        return chunk.get(chunk.size() - 1).revisionId();
    }

    private JdbcTemplate jdbc() {
        return transactions.jdbc();
    }
}
