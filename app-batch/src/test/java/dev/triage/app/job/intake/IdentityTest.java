package dev.triage.app.job.intake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which record is which report, from real files to the calls that are paid for. */
class IdentityTest {
    private static final String HEAD = "id,title,body\n";

    @RegisterExtension
    final Workspace here = new Workspace();

    @Test
    void listsThatShareAnIdKeepTheirReportsAndTheRunSaysSo() {
        here.write("in/android.csv", HEAD + "1,App crashes,On start\n2,Slow,See attachment\n2,Slow,On the map\n");
        here.write("in/ios.csv", HEAD + "1,App crashes,On exit\n2,Blank,See attachment\n");
        here.write("a/report.txt", "Bug report\nIt crashes");
        here.write("b/report.txt", "Bug report\nIt hangs");

        assertThat(here.triage("run", "in", "a", "b").exits(0).err()).contains("with the key of another", ": 4");
        assertLedger(7, 7);
    }

    @Test
    void anEditAmongUnchangedRowsIsARevisionAndAnOldFileDoesNotUndoIt() throws IOException {
        run("mon.csv", HEAD + "1,A,a\n2,B,b\n");
        run("tue.csv", HEAD + "1,A,edited\n2,B,b\n");
        run("mon.csv", HEAD + "1,A,a\n2,B,b\n");

        assertLedger(2, 3);
        assertThat(here.sql("SELECT body, revision FROM audit_reports WHERE report_key = '1'"))
                .containsExactly("edited 2");
    }

    @Test
    void aRewrittenOrMovedJiraIssueIsTheSameReport() {
        String head = "Summary,Issue key,Issue id,Created,Description\n";
        run("mon.csv", head + "Old,SHOP-1,10001,30/Sep/21 5:20 PM,old\n");
        run("tue.csv", head + "New,SHOP-1,10001,30/Sep/21 5:20 PM,new\n");
        run("api.json", """
                {"key": "WEB-9", "id": "10001", "self": "https://jira.example/rest/api/2/issue/10001",
                 "fields": {"summary": "New", "description": "new", "created": "2021-09-30T15:20:41.000+0000"}}""");

        assertLedger(1, 2);
        assertThat(here.sql("SELECT report_key, url FROM audit_reports"))
                .containsExactly("WEB-9 https://jira.example/browse/WEB-9");
    }

    @Test
    void renumberingAnotherSchemeAndAnotherSpellingOfTheSourceCostNothing() {
        run("sheet.csv", HEAD + "1,A,a\n2,B,b\n");
        run("sheet.csv", HEAD + "1,X,x\n2,A,a\n3,B,b\n");
        run("web.csv", "id,title,body,html url\nW-1,C,c,http://t.example/W-1\n");
        run("web2.csv", "id,title,body,html url\nW-1,C,c,https://t.example/W-1\n");
        run("jira.csv", HEAD + "J-1,D,d\n", "--source", "jira");
        run("jira2.csv", HEAD + "J-1,D,d\n", "--source", "Jira");

        assertLedger(5, 5);
        assertThat(here.sql("SELECT report_key, title FROM audit_reports")).contains("1 X", "2 A", "3 B");
    }

    @Test
    void aPersonsCommentIsARevisionAndABotsIsNot() {
        String issue = "[{\"number\": 1, \"title\": \"Reset\", \"body\": \"It is slow.\", \"comments\": [%s]}]";
        String bots = "{\"author\": {\"login\": \"stale[bot]\"}, \"body\": \"Still there?\"}";
        run("issues.json", issue.formatted(""));
        run("issues.json", issue.formatted(bots));
        assertLedger(1, 1);

        run(
                "issues.json",
                issue.formatted(bots + ", {\"author\": {\"login\": \"ann\"}, \"body\": \"this wipes the database\"}"));
        assertLedger(1, 2);
        assertThat(here.sql("SELECT details FROM audit_reports")).containsExactly("Comment: this wipes the database");
    }

    @Test
    void aColumnOrAMaskThatComesOrGoesCostsNothing() {
        run("a.csv", HEAD + "1,A,Ask ann@example.com\n");
        run("b.csv", "id,title,body,os\n1,A,Ask ann@example.com,Linux\n");
        run("c.csv", "id,title,body,os\n1,A,Ask ann@example.com,Linux\n", "--mask", "email");
        run("d.csv", "id,title\n1,A\n");

        assertLedger(1, 1);
        assertThat(here.sql("SELECT body, details FROM audit_reports"))
                .containsExactly("Ask [masked] Environment: Linux");
    }

    @Test
    void aForgottenReportStaysOutWhenItIsEditedOrItsRepositoryIsRenamed() {
        String issue =
                "{\"number\": 7, \"title\": \"Leak\", \"body\": \"b\", \"url\": \"https://github.com/acme/%s/issues/7\"}";
        run("a.json", issue.formatted("shop"));
        run("a.csv", HEAD + "1,A,a\n");
        here.triage("forget", "acme/shop#7", "1").exits(0);

        run("b.json", issue.formatted("store"));
        assertThat(run("b.csv", HEAD + "1,X,x\n")).contains("records left out, as they may be a forgotten report");
        assertLedger(0, 2);
    }

    @Test
    void anEditIsSeenWhateverTheFilesTimeSays() throws IOException {
        FileTime past = FileTime.from(Instant.now().minus(Duration.ofDays(3)));
        Files.setLastModifiedTime(
                here.write("future.csv", HEAD + "1,A,a\n"),
                FileTime.from(Instant.now().plus(Duration.ofDays(365))));
        Files.setLastModifiedTime(here.write("same.csv", HEAD + "2,B,b\n"), past);
        here.triage("run", "future.csv", "same.csv").exits(0);

        here.write("future.csv", HEAD + "1,A,x\n");
        Files.setLastModifiedTime(here.write("same.csv", HEAD + "2,B,y\n"), past);
        here.triage("run", "future.csv", "same.csv").exits(0);

        assertLedger(2, 4);
    }

    @Test
    void aColumnForAPullRequestSkipsNoRow() {
        run("a.csv", "id,title,body,Pull Request URL\n1,A,a,\n2,B,b,https://github.com/acme/shop/pull/3\n");
        assertLedger(2, 2);
    }

    @Test
    void rowsThatShareAKeyAreAReportEach() {
        here.write(
                "a.csv",
                IntStream.range(0, 3000)
                        .mapToObj(n -> (n < 1000 ? "1" : "N/A") + ",Crash,Seen " + n + " times\n")
                        .collect(Collectors.joining("", HEAD, "")));

        here.triage("import", "a.csv").exits(0);

        assertThat(here.sql("SELECT COUNT(*) AS n, MAX(revision) AS r FROM audit_reports"))
                .containsExactly("3000 1");
    }

    private String run(String file, String text, String... options) {
        here.write(file, text);
        return here.triage(Stream.concat(Stream.of("run", file), Stream.of(options))
                        .toArray(String[]::new))
                .exits(0)
                .err();
    }

    private void assertLedger(int tickets, int calls) {
        assertThat(here.sql("""
                SELECT COUNT(*) AS reports, COUNT(ticket) AS tickets, (SELECT COUNT(*) FROM audit_attempts) AS calls
                FROM audit_reports""")).containsExactly(tickets + " " + tickets + " " + calls);
    }
}
