package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.TextDigest;
import dev.triage.ports.ReportFilter;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** What people do to reports on purpose. Each reopening and each forgetting is put on record. */
record Actions(JdbcTemplate jdbc, String actor, InstantSource clock) {

    int choose(long runId, ReportFilter choice) {
        return jdbc.update("UPDATE revision SET chosen_by_run = ? WHERE " + new Choices(jdbc).condition(choice), runId);
    }

    long reopen(long runId, ReportFilter choice) {
        String why = choice.stale() ? "stale" : !choice.kinds().isEmpty() ? "by kind" : "by name";
        String condition = new Choices(jdbc).condition(choice);
        // Stale tickets need no taking over: those that were made anew are stale no more.
        if (!choice.stale()) {
            takeOverFromHaltedRun(runId, TextDigest.of(condition));
        }
        return reopen(condition + " AND chosen_by_run IS DISTINCT FROM " + runId, why, runId, runId);
    }

    /** A ticket is given up only for an outcome: a run that ends before it has one leaves the report resolved. */
    void restoreUnreplacedTickets() {
        jdbc.update("""
                UPDATE revision SET state = 'resolved', chosen_by_run = NULL
                WHERE is_current = TRUE AND state = 'pending' AND ticket_task IS NOT NULL""");
    }

    /** Earlier revisions too, since a report may go back to one. */
    void reopenValidationFailures(long runId) {
        String kinds = Choices.ofKinds(Stream.of(FailureKind.values()).filter(FailureKind::failedValidation));
        reopen(kinds, "the task changed", runId, null);
    }

    /** The key, the address and the digests stay, so that an import knows the report and leaves it out. */
    int forget(ReportFilter named, Runnable beforeDeleting) {
        Set<Long> ids = new Choices(jdbc).ids(named);
        beforeDeleting.run();
        for (long id : ids) {
            note("forget", "by name", "is_current = TRUE AND report_id = " + id, null);
            for (String statement : List.of(
                    "DELETE FROM attempt_error WHERE attempt_id IN (SELECT id FROM attempt WHERE report_id = ?)",
                    "DELETE FROM revision_text WHERE id IN (SELECT id FROM revision WHERE report_id = ?)",
                    """
                    UPDATE attempt SET reason = NULL, raw_output = NULL, ticket = NULL, field_names = NULL, field_values = NULL
                    WHERE report_id = ?""",
                    """
                    UPDATE revision SET is_current = FALSE, round = round + 1, kind = NULL, reason = NULL
                    WHERE report_id = ?""",
                    "UPDATE report SET forgotten = TRUE, label_names = NULL, label_values = NULL WHERE id = ?")) {
                jdbc.update(statement, id);
            }
        }
        return ids.size();
    }

    /** The same command goes on from where it halted, and does not pay again for the reports that it has been through. */
    private void takeOverFromHaltedRun(long runId, long choice) {
        jdbc.update("UPDATE run SET choice_digest = ? WHERE id = ?", choice, runId);
        String halted = "SELECT COUNT(*) FROM run WHERE id = ? AND choice_digest = ? AND outcome <> 'completed'";
        if (SqlValues.number(jdbc, halted, runId - 1, choice) > 0) {
            jdbc.update("UPDATE revision SET chosen_by_run = ? WHERE chosen_by_run = ?", runId, runId - 1);
        }
    }

    /** A failure keeps its kind until the next attempt, so that the same command finds it again after a halt. */
    private int reopen(String condition, String why, long runId, @Nullable Long chosenBy) {
        String notInABatch = condition + " AND state <> 'submitted'";
        note("reopen", why, notInABatch + " AND is_current = TRUE", runId);
        return jdbc.update("""
                UPDATE revision SET round = round + 1, chosen_by_run = ?,
                state = CASE WHEN kind IS NULL THEN 'pending' ELSE 'retryable' END WHERE\s""" + notInABatch, chosenBy);
    }

    private void note(String action, String detail, String condition, @Nullable Long runId) {
        jdbc.update("""
                INSERT INTO report_action (report_id, action, detail, actor, acted_at, run_id)
                SELECT report_id, ?, ?, ?, ?, CAST(? AS BIGINT) FROM revision WHERE\s""" + condition, action, detail, actor, SqlValues.time(clock.instant()), runId);
    }
}
