package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrackersTest {
    @Test
    void gitHubPagesGiveIssuesByRepositoryAndCountPullRequests() {
        IntakeResult read = IntakeResult.saved("issues.json", """
                [{"id":901,"number":12,"html_url":"https://github.com/acme/shop/issues/12","title":"Cart","body":"a\\r\\nb",
                  "comments":3,"user":{"login":"ann"},"labels":[{"name":"priority: high"},{"name":"bug"}],
                  "milestone":{"title":"v2","description":"Later"},"updated_at":"2024-03-01T10:00:00Z"}]
                [{"number":13,"title":"Fix","pull_request":{"url":"x"}},
                 {"number":14,"title":"Fix","url":"https://github.com/acme/shop/pull/14"}]""");

        Report report = read.only();
        assertThat(report.key()).isEqualTo("acme/shop#12");
        assertThat(report.text()).isEqualTo(ReportText.of("Cart", "a\nb"));
        assertThat(report.labels()).containsEntry("priority", "high");
        assertThat(report.updatedAt()).isEqualTo("2024-03-01T10:00:00Z");
        assertThat(read.notes()).containsEntry("pull requests skipped", 2L);
    }

    @Test
    void gitLabIsKeyedByTheNumberThatPeopleUse() {
        Report report = IntakeResult.saved("a.json", """
                [{"id":5,"iid":2,"title":"Slow","description":null,"severity":"UNKNOWN","labels":["Priority::3"],
                  "web_url":"https://git.example.com/a/b/c/-/issues/2"}]""").only();

        assertThat(report.key()).isEqualTo("a/b/c#2");
        assertThat(report.labels()).containsEntry("priority", "3").doesNotContainKey("severity");
    }

    @Test
    void jiraRichTextBecomesReadableAndNamesNobody() {
        Report report = IntakeResult.saved("a.json", """
                {"issues":[{"id":"9","key":"SHOP-1","self":"https://jira.example.com/rest/api/3/issue/9","fields":{
                  "summary":"Pay","priority":{"name":"High"},"reporter":{"displayName":"Ann"},"versions":[{"name":"2.1"}],
                  "parent":{"key":"SHOP-0","fields":{"summary":"Epic"}},"updated":"2024-03-01T12:00:00.000+0200",
                  "description":{"content":[
                    {"type":"paragraph","content":[{"type":"mention","attrs":{"text":"@Ann"}},{"type":"text","text":" look"}]},
                    {"type":"bulletList","content":[{"type":"listItem","content":[
                      {"type":"paragraph","content":[{"type":"text","text":"one"}]}]}]}],"type":"doc"},
                  "comment":{"comments":[{"author":{"displayName":"Bo"},"body":"Me too"}]}}}]}""").only();

        assertThat(report.text())
                .isEqualTo(new ReportText("Pay", "@someone look\n\n- one", "Version: 2.1\n\nComment: Me too"));
        assertThat(report.url()).isEqualTo("https://jira.example.com/browse/SHOP-1");
        assertThat(report.labels()).isEqualTo(Map.of("priority", "High"));
        assertThat(report.updatedAt()).isEqualTo("2024-03-01T10:00:00Z");
    }

    @Test
    void jiraCsvKeepsEveryRepeatedColumnWithoutBylines() {
        Report report = IntakeResult.saved("Jira.csv", """
                Summary,Issue id,Issue key,Project description,Reporter,Updated,Labels,Labels,Comment,Comment,Description,Custom field (Steps to Reproduce)
                Pay,10814,SHOP-1,Our shop,Ann,22/Sep/25 9:26 PM,ui,web,22/Sep/25 9:26 AM;5db9;One; two,23/Sep/25 10:00;ann;Three,Fails,Click
                """).only();

        assertThat(report.key()).isEqualTo("SHOP-1");
        assertThat(report.text())
                .isEqualTo(new ReportText(
                        "Pay", "Fails\n\nSteps to reproduce: Click", "Comment: One; two\n\nComment: Three"));
        assertThat(report.labels()).isEqualTo(Map.of("labels", "ui, web"));
        assertThat(report.updatedAt()).isEqualTo("2025-09-22T21:26:00Z");
    }

    @Test
    void jiraXmlGivesItemsAndNotTheChannel() {
        Report report = IntakeResult.saved("a.xml", """
                <!-- exported --><rss><channel><title>All</title><description>A search</description>
                <item><title>[A-1] Pay</title><link>https://jira.example.com/browse/A-1</link><key id="7">A-1</key>
                <summary>Pay &#945;</summary><description>&lt;p&gt;One&lt;br/&gt;two&lt;/p&gt;</description>
                <reporter>Ann</reporter><updated>Thu, 23 Apr 2009 13:22:19 +0300 (EEST)</updated>
                <comments><comment author="bo">Same</comment></comments></item></channel></rss>""").only();

        assertThat(report.text()).isEqualTo(new ReportText("Pay α", "One\ntwo", "Comment: Same"));
        assertThat(report.url()).endsWith("/browse/A-1");
        assertThat(report.updatedAt()).isEqualTo("2009-04-23T10:22:19Z");
    }

    @Test
    void bugzillasFirstCommentIsTheReportEvenWhenEmpty() {
        List<Report> reports = IntakeResult.saved("bugs.json", """
                {"id":1,"summary":"A","url":"https://example.com/shop","priority":"--","comments":[{"text":"First"},{"text":"Later"}]}
                {"id":2,"summary":"B","comments":[{"text":""},{"text":"Later"}]}""").reports();

        assertThat(reports)
                .extracting(Report::text)
                .containsExactly(
                        new ReportText("A", "First", "Comment: Later"), new ReportText("B", "", "Comment: Later"));
        assertThat(reports.get(0).url()).isNull();
        assertThat(reports.get(0).labels()).isEmpty();
    }

    @Test
    void aZendeskTicketGetsItsAgentPage() {
        Report report = IntakeResult.saved("a.json", """
                {"ticket":{"url":"https://a.zendesk.com/api/v2/tickets/2.json","id":2,"subject":"Hi","description":"Help"}}""").only();

        assertThat(report.url()).isEqualTo("https://a.zendesk.com/agent/tickets/2");
    }

    @Test
    void azureDevOpsStepsLoseTheirMarkup() {
        Report report = IntakeResult.saved("a.csv", """
                ID,Work Item Type,Title,Assigned To,Repro Steps,Severity
                7,Bug,List<T> fails,Ann <a@example.com>,<ol><li>Open</li><li>Save&nbsp;it</li></ol>,2 - High
                """).only();

        assertThat(report.text()).isEqualTo(ReportText.of("List<T> fails", "Steps to reproduce:\n- Open\n- Save it"));
    }

    @Test
    void aTestersSheetGetsItsBodyFromStepsExpectedAndActual() {
        IntakeResult read = IntakeResult.saved(
                "a.xlsx",
                ExportWriter.workbook(List.of(
                        List.of(List.of("Read me first")),
                        List.of(
                                List.of("Sprint 4"),
                                List.of(),
                                List.of("Bug #", "Actual Result", "Steps", "Expected Result", "Tester", "Updated"),
                                List.of(17.0, 0.1, "Add_x000D_\nPay", "Paid", "Ann", LocalDate.of(2024, 2, 1))))));

        assertThat(read.only().key()).isEqualTo("17");
        assertThat(read.only().text())
                .isEqualTo(ReportText.of("", "Steps to reproduce:\nAdd\nPay\n\nExpected: Paid\n\nActual: 0.1"));
        assertThat(read.only().updatedAt()).isEqualTo("2024-02-01T00:00:00Z");
        assertThat(read.notes()).containsKey("sheets with no title or body column skipped");
    }

    @Test
    void aMailGivesItsPlainTextWithoutSenderCopyOrAttachment() {
        Report report = IntakeResult.saved("a.eml", """
                From ann@example.com  Wed Nov 17 08:11:30 2021
                From: Ann <ann@example.com>
                Subject: =?iso-8859-1?Q?Caf=E9?=
                 closed
                Content-Type: multipart/mixed; boundary=a

                --a
                Content-Type: multipart/alternative; boundary=b

                --b
                Content-Type: text/plain; charset=koi8-r
                Content-Transfer-Encoding: quoted-printable

                =C4=C1
                --b
                Content-Type: text/html

                <p>copy</p>
                --b--
                --a
                Content-Disposition: attachment; filename=log.txt

                log
                --a--
                """).only();

        assertThat(report.key()).isEqualTo("a.eml");
        assertThat(report.text()).isEqualTo(ReportText.of("Café closed", "да"));
    }

    @Test
    void aMailWithOnlyHtmlGivesItsText() {
        assertThat(IntakeResult.saved(
                                "a.eml",
                                "Subject: A\nContent-Type: text/html\n\n<style>p{}</style><p>See <a href='https://example.com'>this</a>")
                        .only()
                        .text()
                        .body())
                .isEqualTo("See this (https://example.com)");
    }

    @Test
    void chosenFieldsReplaceTheUsualOnes() {
        byte[] table = "id,Fall,Kurz,Was,Wo,body\n1,F-9,Oops,It broke,At home,unused\n".getBytes(UTF_8);

        Report report = IntakeResult.saved(
                        "a.csv", table, new IntakeOptions("desk", "fall", "Kurz", List.of("Wo", "Was")))
                .only();

        assertThat(report.key()).isEqualTo("F-9");
        assertThat(report.source()).isEqualTo("desk");
        assertThat(report.text()).isEqualTo(ReportText.of("Oops", "Wo: At home\n\nWas: It broke"));
    }

    @Test
    void aListInsideAReportIsNotTakenForTheExport() {
        assertThat(IntakeResult.saved("a.jsonl", "{\"data\":[{\"message\":\"x\"}],\"id\":1,\"title\":\"Real\"}")
                        .only()
                        .text()
                        .title())
                .isEqualTo("Real");
    }

    @Test
    void labelsByKeyCanBeReadAsRawRecords(@TempDir Path folder) throws IOException {
        List<String> seen = new ArrayList<>();

        RecordFileReader.forEach(
                Files.writeString(folder.resolve("labels.csv"), "Key;Verdict\nA-1;high\n"),
                record -> seen.add(record.get("key").orElseThrow() + "="
                        + record.get("verdict").orElseThrow()));

        assertThat(seen).containsExactly("A-1=high");
    }
}
