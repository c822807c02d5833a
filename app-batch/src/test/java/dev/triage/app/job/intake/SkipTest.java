package dev.triage.app.job.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Closed and confidential reports, as a user meets them. */
class SkipTest {
    private static final String STATES = "SELECT report_key, state FROM audit_reports ORDER BY report_key";

    @RegisterExtension
    final Workspace here = new Workspace();

    @Test
    void filesAreTriagedWholeAndTheRunSaysHowToLeaveSomeOut() {
        export("Open,no", "Resolved,no", "Open,yes");

        assertThat(here.triage("run", "bugs.csv").exits(0).err())
                .contains("closed reports: 1. --skip closed leaves them out.")
                .contains("confidential reports: 1. --skip confidential leaves them out.");
        assertThat(here.sql("""
                SELECT state, status, is_closed, is_confidential, EXTRACT(YEAR FROM created_at) AS y
                FROM audit_reports ORDER BY report_key"""))
                .containsExactly(
                        "resolved Open false false 2024",
                        "resolved Resolved true false 2024",
                        "resolved Open false true 2024");
    }

    @Test
    void aSkippedReportCostsNothingUntilItIsReadAgainAndNoLongerMatches() {
        export("Open,no", "Closed,no", "Open,yes");
        assertThat(here.triage("run", "bugs.csv", "--skip", "closed,confidential")
                        .exits(0)
                        .err())
                .contains("closed reports, which are not sent: 1. --skip none sends them.");
        here.triage("run").exits(0);
        assertThat(here.sql(STATES)).containsExactly("1 resolved", "2 skipped", "3 skipped");
        assertThat(here.triage("status").out()).contains("2 skipped");

        export("Closed,no", "Reopened,no", "Open,yes");
        here.env.put("TRIAGE_SKIP", "closed,confidential");
        here.triage("run", "bugs.csv").exits(0);
        assertThat(here.sql(STATES)).containsExactly("1 resolved", "2 resolved", "3 skipped");
        assertThat(here.sql("SELECT report_key FROM audit_reports WHERE is_closed"))
                .containsExactly("1");

        here.triage("import", "bugs.csv", "--skip", "none").exits(0);
        assertThat(here.sql(STATES)).containsExactly("1 resolved", "2 resolved", "3 pending");
        assertThat(here.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(2);
    }

    @Test
    void anotherSkipReadsAnUnchangedFileAgain() throws IOException {
        Files.setLastModifiedTime(export("Done,no"), FileTime.from(Instant.parse("2024-05-01T00:00:00Z")));
        here.triage("import", "bugs.csv").exits(0);

        here.triage("run", "bugs.csv", "--skip", "closed").exits(0);

        assertThat(here.sql(STATES)).containsExactly("1 skipped");
    }

    @Test
    void aWrongWordIsRefused() {
        export("Done,no");
        assertThat(here.triage("run", "bugs.csv", "--skip", "closed,none")
                        .exits(2)
                        .err())
                .contains("--skip takes closed, confidential");
    }

    private Path export(String... facts) {
        StringBuilder table = new StringBuilder("id,title,body,Created,Status,Confidential\n");
        for (int i = 1; i <= facts.length; i++) {
            table.append("%d,Bug %d,It broke %d times.,2024-03-01 09:30,%s\n".formatted(i, i, i, facts[i - 1]));
        }
        return here.write("bugs.csv", table.toString());
    }
}
