package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.retry.AttemptOutcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * The state of each retry of a resolved revision. It is kept apart, so that the revision stays resolved, and every reader
 * sees its ticket, until a new ticket is stored. A retry ends with its run, unless it is in a message batch.
 */
record RedoTable(JdbcTemplate jdbc) {
    /** The state of the work on the revision {@code r}: that of its retry if it has one, and else its own. */
    static final String WORK_STATE = "COALESCE((SELECT d.state FROM redo d WHERE d.id = r.id), r.state)";

    /** An outcome, with the id under which its attempt is stored. */
    record Answer(AttemptOutcome outcome, long attemptId) {}

    void begin(String condition) {
        jdbc.update("INSERT INTO redo SELECT r.id, 'pending' FROM revision r WHERE " + condition
                + " AND r.state = 'resolved' AND NOT EXISTS (SELECT 1 FROM redo d WHERE d.id = r.id)");
    }

    /** Says for each answer whether a retry was waiting for it. Only a ticket reaches the revision. */
    boolean[] move(List<Answer> answers, int task) {
        int[] counts = SqlValues.batchUpdate(
                jdbc,
                """
                UPDATE redo d SET state = ? WHERE id = ? AND state <> 'resolved' AND state <> 'failed'
                AND (SELECT round FROM revision r WHERE r.id = d.id) = ?""",
                answers.stream()
                        .map(Answer::outcome)
                        .map(it -> SqlValues.row(
                                it.status().state().label(),
                                it.report().revisionId(),
                                it.report().round()))
                        .toList());
        boolean[] moved = new boolean[answers.size()];
        List<@Nullable Object[]> tickets = new ArrayList<>();
        for (int i = 0; i < moved.length; i++) {
            Answer answer = answers.get(i);
            moved[i] = counts[i] == 1;
            if (moved[i] && answer.outcome().status().ticket() != null) {
                tickets.add(SqlValues.row(
                        answer.attemptId(), task, answer.outcome().report().revisionId()));
            }
        }
        SqlValues.batchUpdate(jdbc, "UPDATE revision SET ticket_attempt_id = ?, ticket_task = ? WHERE id = ?", tickets);
        return moved;
    }

    /** The same request, repeated after a halt, then picks again those that have had no final answer. */
    void endWithTheRun() {
        List<@Nullable Object[]> unanswered = jdbc.query(
                "SELECT id FROM redo WHERE state IN ('pending', 'retryable')",
                (row, number) -> SqlValues.row(row.getLong(1)));
        SqlValues.batchUpdate(jdbc, "UPDATE revision SET chosen_by_run = NULL WHERE id = ?", unanswered);
        jdbc.update("DELETE FROM redo WHERE state <> 'submitted'");
    }
}
