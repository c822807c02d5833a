package dev.triage.db.ledger;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.similar.ReportChangeLog;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The one place where stored text is erased, for forgetting and pruning alike. Needs a transaction. */
record TextEraser(JdbcTemplate jdbc, LockedDatabase database) {
    /** A revision's text, and all that may quote it apart from its ticket. */
    private static final List<String> ERASE = List.of(
            "DELETE FROM revision_text WHERE id = (SELECT id FROM revision WHERE report_id = ? AND id = ?)",
            "DELETE FROM attempt_error WHERE attempt_id IN (SELECT id FROM attempt WHERE report_id = ? AND revision_id = ?)",
            "UPDATE attempt SET reason = NULL, raw_output = NULL WHERE report_id = ? AND revision_id = ?",
            """
            UPDATE trial_call SET question = NULL, reason = NULL, raw_output = NULL, ticket = NULL, field_names = NULL,
                field_values = NULL WHERE report_id = ? AND revision_id = ?""");

    record RevisionKey(long reportId, long revisionId) {}

    void eraseReport(long reportId) {
        erase(jdbc.query(
                "SELECT id FROM revision WHERE report_id = ?",
                (row, number) -> new RevisionKey(reportId, row.getLong(1)),
                reportId));
    }

    void erase(List<RevisionKey> revisions) {
        database.eraseDeletedRows();
        ERASE.forEach(statement -> update(statement, revisions));
        new ReportChangeLog(jdbc).textErased();
    }

    /** The statement takes the report's id, and then the revision's. */
    void update(String statement, List<RevisionKey> revisions) {
        List<@Nullable Object[]> keys = revisions.stream()
                .map(key -> SqlValues.row(key.reportId(), key.revisionId()))
                .toList();
        SqlValues.batchUpdate(jdbc, statement, keys);
    }
}
