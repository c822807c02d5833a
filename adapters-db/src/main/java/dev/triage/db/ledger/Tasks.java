package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.Task;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** The versions of the task. */
record Tasks(JdbcTemplate jdbc, Actions actions, InstantSource clock) {

    Optional<Task> current() {
        return jdbc
                .query(
                        "SELECT schema_json, instructions FROM task WHERE version = ?",
                        (row, number) -> new Task(row.getString(1), row.getString(2)),
                        version())
                .stream()
                .findAny();
    }

    /** Zero before the first. */
    int version() {
        return (int) SqlValues.number(jdbc, SqlValues.TASK_VERSION);
    }

    int adopt(Task task, long runId) {
        if (current().equals(Optional.of(task))) {
            return version();
        }
        int version = version() + 1;
        jdbc.update(
                "INSERT INTO task (version, run_id, created_at, schema_json, instructions) VALUES (?, ?, ?, ?, ?)",
                version,
                runId,
                SqlValues.time(clock.instant()),
                task.schema(),
                task.instructions());
        if (version > 1) {
            actions.reopenValidationFailures(runId);
            // Back at an earlier task, its tickets are stale no more.
            jdbc.update("""
                    UPDATE revision SET ticket_task = ?
                    WHERE ticket_task IN (SELECT version FROM task WHERE schema_json = ? AND instructions = ?)""", version, task.schema(), task.instructions());
        }
        return version;
    }
}
