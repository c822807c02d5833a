package dev.triage.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

class ReportPageTest {
    @RegisterExtension
    final Workspace workspace = new Workspace();

    private Document page() throws IOException {
        workspace.triage("report", "--out", "page.html").exits(0);
        return Jsoup.parse(workspace.folder.resolve("page.html"));
    }

    private static List<String> bars(Document page, String chart) {
        return page.select(".cards section:has(h2:containsOwn(" + chart + ")) li")
                .eachText();
    }

    private static String line(String... namesAndValues) {
        Map<String, String> record = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            record.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return JsonMapper.shared().writeValueAsString(record) + "\n";
    }

    @Test
    void itTellsTheLastRunTheCountsAndEachFailuresAttempts() throws IOException {
        workspace
                .triage("run", workspace.reports("c", "a", "d", "h", "no:refusal", "bad:blank"))
                .exits(1);
        Document page = page();

        assertThat(page.select("#last-run").text())
                .contains("Completed", "4 resolved 0 retryable 2 failed", "for 8 calls");
        assertThat(page.select("#totals").text())
                .contains("6 reports, 67% with a ticket", "4 need a human 2 without a ticket");
        assertThat(bars(page, "Severity")).containsExactly("low 2 50%", "medium 1 25%", "high 0 0%", "critical 1 25%");
        assertThat(bars(page, "Failures"))
                .containsExactlyInAnyOrder("Broke the schema invalid_output 1 50%", "The model declined refused 1 50%");
        assertThat(page.select("[data-state=human] th").eachText())
                .startsWith("c", "a")
                .hasSize(4);
        assertThat(page.select("#reports tr:has(th:containsOwn(bad)) li").eachText())
                .hasSize(3)
                .allMatch(it -> it.contains("summary"))
                .last()
                .asString()
                .contains("correction");
        assertThat(page.select(".notice")).isEmpty();
        assertThat(page.outerHtml()).doesNotContain("It broke.", Workspace.KEY, workspace.folder.toString());
    }

    @Test
    void anySchemaGetsItsChartsAndTicketsThatNeedAHumanComeFirst() throws IOException {
        workspace.triage("run", workspace.reports("a")).exits(0);
        String teams = IntStream.range(0, 40).mapToObj("\"team %d\""::formatted).collect(Collectors.joining(","));
        workspace.write("schema.json", """
                {"type":"object","properties":{"gist":{"type":"string"},"severity":{"enum":["S1"]},"team":{"enum":[%s]},
                "where":{"type":"object","properties":{"line":{"type":"integer"}}}}}""".formatted(teams));
        workspace
                .triage("run", workspace.reports("b", "no:refusal"), "--schema", "schema.json")
                .exits(1);
        Document page = page();

        assertThat(page.select("#reports tbody th").eachText()).containsExactly("a", "no", "b");
        assertThat(bars(page, "Severity")).containsExactly("S1 1 50%", "(other value) 1 50%");
        assertThat(bars(page, "Team")).hasSize(41).startsWith("team 18 1 50%", "(not set) 1 50%");
        assertThat(page.select("[data-state=resolved]").text()).contains("The gist of report b", "{\"line\":1}");
        assertThat(page.select("#totals").text()).doesNotContain("human");
        assertThat(page.select(".notice").text()).contains("Stale: 1 ticket");
    }

    @Test
    void anOptionalOrComposedEnumOrBooleanIsChartedToo() throws IOException {
        workspace.write("schema.json", """
                {"type":"object","properties":{
                "flaky":{"type":["boolean","null"]},
                "os":{"anyOf":[{"enum":["linux","mac"]},{"type":"null"}]},
                "tier":{"oneOf":[{"const":"free"},{"const":"paid"}]},
                "open":{"anyOf":[{"const":"none"},{"type":"string"}]}}}""");
        workspace
                .triage("run", workspace.reports("a"), "--schema", "schema.json")
                .exits(0);
        assertThat(page().select(".cards h2").eachText()).containsExactly("Flaky", "Os", "Tier");
    }

    @Test
    void onlyWebAddressesAreLinksAndControlsAreSpelledOut() throws IOException {
        String web = "https://example.org/web/?a=\"><b>&lt";
        workspace.write(
                "reports.jsonl",
                line("id", "web", "url", web, "title", "=1+1 <b>x</b> {{key}}", "body", "[[do:markup]]")
                        + line(
                                "id",
                                "js",
                                "url",
                                "javascript:alert(1)//https://example.org",
                                "title",
                                "a\u202eb",
                                "body",
                                "Text.")
                        + line("id", "data", "url", "data:text/html,x", "title", "Data", "body", "Text."));
        workspace.triage("run", "reports.jsonl").exits(0);
        Document page = page();

        assertThat(page.select("#reports a").eachAttr("href")).containsExactly(web);
        assertThat(page.select("#reports").text())
                .contains("=1+1 <b>x</b> {{key}}", "a\\u202eb", "<script>alert(1)</script> \\u001b[2J");
        assertThat(page.select("script")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javascript:alert(1)//https://example.org",
                " javascript:x",
                "data:text/html,x",
                "file:///etc/hosts",
                "//example.org",
                "https://example.org/\u202egpj"
            })
    void whateverTheLedgerHoldsNoOtherAddressIsALink(String url) {
        assertThat(PageText.link(url)).isEmpty();
    }

    @Test
    void aHaltAndUnreadableInputAreAtTheTop() throws IOException {
        workspace.api.fault("credit", 0);
        workspace.write("broken.json", "{\"id\":");
        workspace.triage("run", workspace.reports("a"), "broken.json").exits(3);
        Document page = page();

        assertThat(page.select("#last-run .tag").text()).isEqualTo("Halted");
        assertThat(page.select(".notice").text())
                .contains("Run 1 was halted.", "credit balance", "could not be read", "broken.json");
        assertThat(page.select("[data-state=waiting] summary").text()).isEqualTo("1 attempt");
    }

    @Test
    void aRunShowsAsRunningAndOnceKilledAsLost() throws Exception {
        Process run = workspace.start("run", workspace.reports("a:hang")).process();
        while (workspace.api.calls("a") == 0 && run.isAlive()) {
            Thread.sleep(20);
        }
        assertThat(page().select(".notice").text()).contains("Run 1 is still running.");
        run.destroyForcibly().waitFor();
        assertThat(page().select(".notice").text()).contains("Run 1 was lost.", "may be unrecorded");
    }

    @Test
    void anUnknownCostIsNeverShownAsZero() throws IOException {
        workspace
                .triage("run", workspace.reports("a"), "--model", "unpriced", "--budget", "none")
                .exits(0);
        assertThat(page().body().text())
                .contains("unknown for 1 call", "unknown cost so far", "1 call of unknown cost")
                .doesNotContain("$0");
    }

    @Test
    void anEmptyLedgerSaysHowToStart() throws IOException {
        workspace.triage("import", workspace.reports("a")).exits(0);
        workspace.triage("forget", "a").exits(0);
        assertThat(page().body().text())
                .contains("Nothing has been triaged yet", "There are no reports yet")
                .doesNotContain("Report a", "NaN");
    }

    @Test
    void aFullPageSaysWhatItLeftOutAndStillCountsEverything() throws IOException {
        // Escaped, each of these takes six bytes of the page.
        String title = "=".repeat(500);
        workspace.write(
                "reports.jsonl",
                IntStream.range(0, 600)
                        .mapToObj(n -> line(
                                "id",
                                "r" + n,
                                "title",
                                n + title,
                                "body",
                                "[[ref:r" + n + "]] [[do:" + (n == 0 ? "toolong" : n % 2 == 0 ? "refusal" : "ok")
                                        + "]]"))
                        .collect(Collectors.joining()));
        workspace.triage("run", "reports.jsonl", "--concurrency", "16").exits(1);
        Document page = page();

        int listed = page.select("#reports tbody tr").size();
        assertThat(Files.size(workspace.folder.resolve("page.html"))).isLessThan(2_000_000);
        assertThat(page.select("#left-out").text())
                .contains(
                        "leaves out " + (600 - listed) + " reports",
                        "Needs a human 300 ·",
                        "Failed " + (listed - 300) + " of 300");
        assertThat(bars(page, "Failures"))
                .containsExactly("The model declined refused 299 >99%", "Over a size limit too_large 1 <1%");
        assertThat(page.select("[data-state=failed] th").eachText())
                .contains("r0", "r598")
                .doesNotContain("r2");
    }

    @Test
    void aMistakeLeavesTheLastPageAsItWas() throws IOException {
        Path last = workspace.write("page.html", "last night");
        assertThat(workspace.triage("report", "--out", "page.html").exits(2).err())
                .contains("There is no ledger");
        assertThat(workspace.triage("report", "--out", "page.pdf").exits(2).err())
                .contains(".html");
        assertThat(Files.readString(last)).isEqualTo("last night");
    }

    @Test
    void itTakesATitleAndANoteAndCanGoToStandardOutput() {
        workspace.triage("import", workspace.reports("a")).exits(0);
        String html = workspace
                .triage("report", "--out", "-", "--title", "R&D <bugs>", "--note", "For Monday")
                .exits(0)
                .out();
        assertThat(Jsoup.parse(html).select("h1, .note").eachText()).containsExactly("R&D <bugs>", "For Monday");
    }
}
