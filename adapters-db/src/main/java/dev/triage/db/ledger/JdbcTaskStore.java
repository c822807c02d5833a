package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.domain.Task;
import dev.triage.domain.lifecycle.Reopening;
import dev.triage.domain.lifecycle.TaskChange;
import dev.triage.ports.out.TaskStore;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.jdbc.core.JdbcTemplate;

/** One row for each version of the task. */
record JdbcTaskStore(Transactions transactions, String actor, InstantSource clock) implements TaskStore {
    /** The version in force, or zero before the first. */
    static int version(JdbcTemplate jdbc) {
        return (int) SqlValues.number(jdbc, LifecycleSql.TASK_VERSION);
    }

    @Override
    public Optional<Task> current() {
        return transactions.read(() -> transactions
                .jdbc()
                .query(
                        "SELECT schema_json, instructions FROM task ORDER BY version DESC LIMIT 1",
                        (row, number) -> new Task(row.getString(1), row.getString(2)))
                .stream()
                .findAny());
    }

    @Override
    public int adopt(Task task, long runId) {
        JdbcTemplate jdbc = transactions.jdbc();
        return transactions.write(
                () -> current().equals(Optional.of(task)) ? version(jdbc) : addVersion(jdbc, task, runId));
    }

    private int addVersion(JdbcTemplate jdbc, Task task, long runId) {
        int version = version(jdbc) + 1;
        current()
                .ifPresent(before -> new ReportActions(jdbc, actor, clock)
                        .logTaskChange("version " + version + ": " + TaskChange.describe(before, task), runId));
        jdbc.update(
                "INSERT INTO task (version, run_id, created_at, schema_json, instructions) VALUES (?, ?, ?, ?, ?)",
                version,
                runId,
                SqlValues.time(clock.instant()),
                task.schema(),
                task.instructions());
        if (version > 1) {
            // Earlier revisions are reopened too, since a report may go back to one.
            new ReportActions(jdbc, actor, clock)
                    .reopen(LifecycleSql.kindIs(Reopening::followsTaskChange), "the task changed", runId, null);
            // If this is an earlier task again, its tickets are no longer stale.
            jdbc.update("""
                    UPDATE revision SET ticket_task = ?
                    WHERE ticket_task IN (SELECT version FROM task WHERE schema_json = ? AND instructions = ?)""", version, task.schema(), task.instructions());
        }
        return version;
    }
}
