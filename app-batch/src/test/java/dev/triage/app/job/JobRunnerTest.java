package dev.triage.app.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.app.job.simulation.MemoryDatabase;
import dev.triage.ports.LedgerException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.batch.core.step.Step;

class JobRunnerTest {
    @AutoClose
    final MemoryDatabase database = new MemoryDatabase();

    final JobRunner job = new JobRunner(database);

    /** H2 closes when the disk is full, and opens again without the rows that it had not synced. */
    @Test
    void aStepsFailureIsToldEvenIfTheJobsOwnRowsWereLostWithIt() {
        LedgerException fullDisk = new LedgerException("Free some disk space", null);
        Step step = job.tasklet("intake", () -> {
            Stream.of(
                            "step_execution_context",
                            "step_execution",
                            "job_execution_context",
                            "job_execution_params",
                            "job_execution")
                    .forEach(table -> database.jdbc.update("DELETE FROM batch_" + table));
            throw fullDisk;
        });

        assertThatThrownBy(() -> job.run(1, List.of(step))).isSameAs(fullDisk);
    }

    @Test
    void aRowWhoseVersionMovedOnDoesNotFailTheStep() {
        job.run(
                1,
                List.of(job.tasklet(
                        "triage",
                        () -> database.jdbc.update("UPDATE batch_step_execution SET version = version + 1"))));

        assertThat(database.jdbc.queryForList("SELECT status FROM batch_step_execution", String.class))
                .containsExactly("COMPLETED");
    }
}
