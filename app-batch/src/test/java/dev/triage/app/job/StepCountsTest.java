package dev.triage.app.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.db.h2.H2Database;
import dev.triage.db.jdbc.LockedDatabase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Spring Batch's own table counts reports, however many calls and chunks they took. */
class StepCountsTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @ParameterizedTest
    @CsvSource({"messages, triage", "batches, batches"})
    void aStepReadsAndWritesEachReportOnce(String backend, String step) {
        String file = user.reports("a", "b:blank,ok", "c", "d", "e", "f:refusal", "g");

        user.triage("run", file, "--backend", backend).exits(1);

        assertThat(counts(step)).containsExactly("7 7");
    }

    @Test
    void aSubmittedReportIsReadAndNotYetWritten() {
        user.api.batches().hold();

        user.triage("run", user.reports(3, "ok"), "--backend", "batches", "--no-wait")
                .exits(0);

        assertThat(counts("batches")).containsExactly("3 0");
    }

    private List<String> counts(String step) {
        try (LockedDatabase database = new H2Database(user.folder.resolve("triage-db")).lock("test")) {
            return new JdbcTemplate(database.dataSource())
                    .queryForList(
                            "SELECT read_count || ' ' || write_count FROM batch_step_execution WHERE step_name = ?",
                            String.class,
                            step);
        }
    }
}
