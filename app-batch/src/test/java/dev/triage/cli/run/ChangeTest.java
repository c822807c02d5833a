package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Reports, files and the task change between nights, and only what is new is paid for. */
class ChangeTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void anEditCostsOneCallAndAFreshOrOldExportNone() throws IOException {
        run("monday.csv", "id,title,body\n17,Crash,one\n18,Hang,two\n", 1);
        run("tuesday.csv", "id,title,body\n17,Crash,edited\n18,Hang,two\n", 2);
        run("fresh.csv", "id,title,body\n18,Hang,two\n17,Crash,edited\n", 3);
        run("sunday.csv", "id,title,body\n17,Crash,zero\n18,Hang,two\n", 0);
        assertThat(user.sql("SELECT report_key, body, revision FROM audit_reports ORDER BY 1"))
                .containsExactly("17 edited 2", "18 two 1");
        assertThat(user.api.requests()).isEqualTo(3);
    }

    @Test
    void aMovedFolderCostsNothing() throws IOException {
        user.write("in/a.txt", "It crashes.");
        user.triage("run", "in").exits(0);
        Files.move(user.folder.resolve("in"), user.folder.resolve("moved"));
        user.triage("run", "moved").exits(0);
        user.write("moved/a.txt", "Quite another text.");
        user.triage("run", "moved").exits(0);
        assertThat(user.sql("SELECT report_key, revision, attempts FROM audit_reports"))
                .containsExactly("a.txt 2 2");
    }

    @Test
    void twoTrackersSeventeensAreTwoReports() throws IOException {
        run("one.csv", "id,title,body\n17,Crash,one\n", 1);
        user.write("two.csv", "id,title,body\n17,Hang,two\n");
        assertThat(user.triage("run", "two.csv").exits(0).err()).contains("1 new", "the key of another");
        assertThat(user.triage("retry", "17").exits(2).err()).contains("report_id 1", "report_id 2", "--id");
        user.triage("retry", "--id", "2").exits(0);
        assertThat(user.sql("SELECT title, attempts FROM audit_reports ORDER BY report_id"))
                .containsExactly("Crash 1", "Hang 2");
        assertThat(user.count("SELECT COUNT(*) FROM audit_runs")).isEqualTo(3);
    }

    @Test
    void aNewTaskIsRememberedAndReopensValidationFailuresOnly() {
        user.triage("run", user.reports("a:ok", "b:blank,ok", "c:refusal"), "--corrections", "0")
                .exits(1);
        user.write(
                "schema.json",
                "{\"type\":\"object\",\"properties\":{\"team\":{\"type\":\"string\"}},\"required\":[\"team\"]}");
        user.triage("run", "--schema", "schema.json").exits(0);
        assertThat(user.api.calls()).isEqualTo(Map.of("a", 1, "b", 2, "c", 1));
        assertThat(user.sql("SELECT report_key FROM audit_reports WHERE stale")).containsExactly("a");

        user.triage("retry", "--stale").exits(0);
        assertThat(user.api.calls()).isEqualTo(Map.of("a", 2, "b", 2, "c", 1));
        assertThat(user.sql("SELECT DISTINCT field FROM audit_fields")).containsExactly("team");
        assertThat(user.count("SELECT COUNT(*) FROM audit_tasks")).isEqualTo(2);
    }

    @Test
    void retryReopensExactlyWhatItNames() {
        user.triage("run", user.reports("a:ok", "b:refusal,ok", "c:toolong", "d:529"), "--tries", "1")
                .exits(1);
        user.triage("retry", "--kind", "refused").exits(0);
        user.triage("retry", "a").exits(0);
        assertThat(user.api.calls()).containsAllEntriesOf(Map.of("a", 2, "b", 2, "c", 1, "d", 1));
        assertThat(user.sql("SELECT report_key FROM audit_attempts WHERE purpose = 'reopened' ORDER BY attempt_id"))
                .containsExactly("b", "a");
    }

    @Test
    void aForgottenReportIsNotBroughtBackAndACopyHoldsTheRest() throws IOException {
        run("one.csv", "id,title,body\n1,Crash,hunter2\n2,Hang,two\n", 1);
        user.triage("forget", "1").exits(0);
        run("two.csv", "id,title,body\n1,Crash,hunter2 again\n", 2);
        user.triage("copy", "--to", "backup").exits(0);
        user.triage("copy", "--to", "backup").exits(2);
        assertThat(user.sql("SELECT report_key FROM audit_reports", "--db", "backup"))
                .containsExactly("2");
        assertThat(user.sql("SELECT COUNT(cost_usd) FROM audit_attempts", "--db", "backup"))
                .containsExactly("2");
        assertThat(user.folder.resolve("triage-db/ledger.mv.db"))
                .content(java.nio.charset.StandardCharsets.ISO_8859_1)
                .doesNotContain("hunter2", Workspace.KEY);
    }

    @Test
    void aRetryThatFailsLeavesTheTicketAndIsOnRecord() {
        user.triage("run", user.reports("a:ok,refusal", "b:ok,529", "c:ok,refusal"))
                .exits(0);
        String tickets = user.triage("export", "--new").out();
        String exported = user.triage("export").out();

        assertThat(user.triage("retry", "a").exits(1).err()).contains("1 failed", "keeps it");
        user.triage("retry", "b", "--tries", "1").exits(1);
        user.api.batches().hold();
        user.triage("retry", "c", "--backend", "batches", "--no-wait").exits(0);
        assertThat(user.triage("export").out()).isEqualTo(exported);
        user.api.batches().endAll();
        user.triage("run", "--backend", "batches").exits(1);

        assertThat(user.triage("export").out()).isEqualTo(exported);
        assertThat(user.triage("export", "--new").out().lines())
                .containsExactly(tickets.lines().findFirst().orElseThrow());
        assertThat(user.sql("SELECT kind FROM audit_attempts WHERE NOT ok ORDER BY attempt_id"))
                .containsExactly("refused", "unavailable", "refused");
        assertThat(user.triage("run").exits(0).err()).contains("Nothing to triage");
    }

    @Test
    void aSampleCannotChangeTheTaskOfALedgerThatIsInUse() {
        user.write("try.md", "Be brief.");
        String reports = user.reports(5, "ok");
        user.triage("run", reports, "--sample", "2").exits(0);
        user.write("other.md", "Be briefer.");
        user.triage("run", "--sample", "2", "--instructions", "other.md").exits(0);
        user.triage("run").exits(0);

        assertThat(user.triage("run", reports, "--sample", "2", "--instructions", "try.md")
                        .exits(2)
                        .err())
                .contains("triage trial", "--db");
        assertThat(user.sql("SELECT (SELECT COUNT(*) FROM audit_tasks), COUNT(*) FROM audit_runs"))
                .containsExactly("2 3");
        user.triage("run", "--sample", "2", "--instructions", "other.md").exits(0);
    }

    @Test
    void aDryRunClaimsNoChange() {
        user.triage("run", user.reports("a:ok")).exits(0);
        user.write("try.md", "Be brief.");
        Workspace.Result dry = user.triage("retry", "a", "--dry-run", "--instructions", "try.md")
                .exits(0);
        assertThat(dry.out()).contains("Would send 1 report");
        assertThat(dry.err()).contains("would change").doesNotContain("reopened", "changed");
    }

    @Test
    void aHaltedRetryKeepsTheTicketsThatItDidNotReplace() {
        user.triage("run", user.reports(6, "ok")).exits(0);
        user.write("brief.txt", "Be brief.");
        user.api.fault("401", 8);
        user.triage("retry", "--stale", "--instructions", "brief.txt", "--concurrency", "1")
                .exits(3);
        assertThat(user.sql("SELECT COUNT(ticket), COUNT(CASE WHEN stale THEN 1 END) FROM audit_reports"))
                .containsExactly("6 4");
        user.api.fault(null, 0);
        assertThat(user.triage("run").exits(0).err()).contains("Nothing to triage");
        user.triage("retry", "--stale").exits(0);
        assertThat(user.api.answers()).isEqualTo(12);
    }

    @Test
    void aHaltedRetryOfStaleTicketsDoesNotPayAgainForThoseThatWereRefused() {
        user.triage("run", user.reports(6, "ok,refusal")).exits(0);
        user.write("brief.txt", "Be brief.");
        user.api.fault("401", 8);
        user.triage("retry", "--stale", "--instructions", "brief.txt", "--concurrency", "1")
                .exits(3);
        user.api.fault(null, 0);
        user.triage("retry", "--stale").exits(1);
        assertThat(user.api.answers()).isEqualTo(12);
    }

    @Test
    void aHaltedRetryGoesOnWithTheReportsThatItHadNotReached() {
        user.triage("run", user.reports(6, "refusal")).exits(1);
        for (int halted : new int[] {8, 10}) {
            user.api.fault("credit", halted);
            user.triage("retry", "--kind", "refused", "--concurrency", "1").exits(3);
        }
        user.api.fault(null, 0);
        user.triage("retry", "--kind", "refused").exits(1);
        assertThat(user.api.answers()).isEqualTo(12);
        user.triage("retry", "--kind", "refused").exits(1);
        assertThat(user.api.answers()).isEqualTo(18);
    }

    @Test
    void goingBackToAnEarlierTaskMakesItsTicketsCurrentAgain() {
        user.write("one.txt", "One.");
        user.write("two.txt", "Two.");
        user.triage("run", user.reports("a:ok"), "--instructions", "one.txt").exits(0);
        user.triage("run", "--instructions", "two.txt").exits(0);
        user.triage("run", "--instructions", "one.txt").exits(0);
        assertThat(user.sql("SELECT stale FROM audit_reports")).containsExactly("false");
    }

    @Test
    void aForgottenReportOnStandardInputGivesNoTicket() {
        String key = user.pipe("A secret.", "run", "-", "--format", "jsonl")
                .jsonLines()
                .get(0)
                .get("key")
                .asString();
        user.triage("forget", key).exits(0);
        assertThat(user.pipe("A secret.", "run", "-").exits(1).err()).contains("was forgotten");
    }

    private void run(String name, String csv, int day) throws IOException {
        Files.setLastModifiedTime(
                user.write(name, csv),
                FileTime.from(Instant.parse("2026-06-01T00:00:00Z").plus(Duration.ofDays(day))));
        user.triage("run", name).exits(0);
    }
}
