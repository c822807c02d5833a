package dev.triage.cli.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The stand-in asks for a human every time. It makes a medium, b high, c, g and k critical, and d low. */
class MorningTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private Document page(String... filters) {
        return Jsoup.parse(user.triage(Stream.concat(Stream.of("report", "--out", "-"), Stream.of(filters))
                        .toArray(String[]::new))
                .exits(0)
                .out());
    }

    /** Each report is a key, a status and the stand-in's steps. */
    private String export(String... reports) {
        user.write(
                "export.csv",
                Stream.of(reports)
                        .map(report -> report.split(" "))
                        .map(it -> "%1$s,Report %1$s,%2$s,[[ref:%1$s]] [[do:%3$s]]\n".formatted((Object[]) it))
                        .collect(Collectors.joining("", "id,title,status,body\n", "")));
        return "export.csv";
    }

    @Test
    void thePageAndStatusTellWhatTheLastRunBroughtThatIsOpenAndNeedsAPerson() {
        user.triage("run", export("k Open ok")).exits(0);
        user.triage(
                        "run",
                        export(
                                "a Open ok",
                                "b Open ok",
                                "c Open ok",
                                "d Open ok",
                                "g Closed ok",
                                "no Open refusal",
                                "old Closed refusal"))
                .exits(1);
        user.triage("review", "b").exits(0);
        user.triage("review", "d", "severity=critical").exits(0);

        Document page = page();
        assertThat(page.selectFirst("main > *").id()).isEqualTo("attention");
        assertThat(page.select("#attention tbody th").eachText()).containsExactly("c", "a", "no");
        assertThat(page.select("#attention").text())
                .contains("3 open reports from run 2 need a person", "1 from earlier runs");
        assertThat(page.select("#attention thead th").eachText()).contains("Severity", "Component", "Needs human");
        assertThat(page.select("[data-state=reviewed] th").eachText()).containsExactly("d", "b");
        assertThat(page.select("[data-state=closed] th").eachText()).containsExactly("g", "old");
        assertThat(page.select("#totals").text()).contains("3 need a human");
        assertThat(page.select(".cards").text()).contains("critical 3 60%", "5 open tickets", "refused 1 100%");

        assertThat(user.triage("status").exits(0).out()).endsWith("""
                3 open reports from run 2 need a person:
                  c   critical  Report c
                  a   medium    Report a
                  no  refused   Report no
                To go through them:
                  triage list --run 2 --open --unreviewed --where needs_human=true
                """);

        assertThat(page("--open", "--where", "severity=critical")
                        .select("#reports tbody th")
                        .eachText())
                .containsExactlyInAnyOrder("c", "d", "k");
        assertThat(user.triage("list", "--open", "--state", "failed,resolved")
                        .out()
                        .lines()
                        .map(line -> line.split(" ", 2)[0]))
                .containsExactly("key", "no", "d", "c", "b", "a", "k");
    }

    @Test
    void aReportCountsOnceANight() {
        user.triage("run", user.reports("a", "b:refusal,ok", "c:refusal")).exits(1);
        user.triage("retry", "a", "b", "c").exits(1);
        // The two runs may straddle midnight.
        assertThat(page().select("#nights tbody tr")
                        .first()
                        .select("td")
                        .eachText()
                        .subList(1, 4))
                .containsExactly("2", "0", "1");
    }

    @Test
    void aLargeRunIsFilteredThroughTheIndexAndItsWorstAreStillFound() {
        user.triage("run", user.reports(600, "ok"), "--concurrency", "16").exits(0);
        user.triage("review", "r1", "component=rare").exits(0);
        user.triage("retry", "r2").exits(0);
        assertThat(user.triage("list", "--where", "component=RARE").out().lines())
                .hasSize(2);
        assertThat(user.triage(
                                "list",
                                "--where",
                                "component=the component of report r3",
                                "--since",
                                "1h",
                                "--task",
                                "1")
                        .out()
                        .lines())
                .hasSize(2);
        assertThat(user.triage("list", "--run", "1", "--all").out().lines()).hasSize(600);
        assertThat(user.triage("list", "--where", "severity=low", "--format", "jsonl")
                        .jsonLines())
                .hasSize((int) user.count("SELECT COUNT(*) FROM audit_fields WHERE field_value = 'low'"));

        user.triage("retry", "--run", "1", "--concurrency", "16").exits(0);
        assertThat(user.triage("status").out())
                .contains("More than 500 open reports from run 3")
                .containsPattern("(?s)(critical  Report.*){5}");
    }
}
