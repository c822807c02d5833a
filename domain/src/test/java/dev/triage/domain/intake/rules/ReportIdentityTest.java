package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportIdentityTest {
    private final RulesFixture given = new RulesFixture();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "007|007",
                "A-1.0|A-1.0",
                "1,234|1234",
                "1.234.567|1234567",
                "12.0|12",
                "1.5|1.5",
                "1,234E+3|1234",
                "1.2340E3|1234"
            })
    void whatASpreadsheetDidToAnIdIsUndone(String id, String key) {
        assertThat(given.report("id", id, "title", "A").key()).isEqualTo(key);
    }

    @Test
    void anIdThatCannotBeOneIsRefused() {
        assertThat(given.report("id", "x".repeat(500), "title", "A").key()).hasSize(500);
        assertThat(given.problem("id", "x".repeat(501), "title", "A").remedy()).isEqualTo(Remedy.NAME_ID_FIELD);
        assertThat(given.problem("id", "a\nb", "title", "A").message()).contains("several lines");
        assertThat(given.problem("id", "1.34E+07", "title", "A").message()).contains("rounded");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5   | https://api.github.com/repos/o/r/issues/5 | o/r#5 | https://github.com/o/r/issues/5
            ''  | https://git.example/g/p/-/work_items/5    | g/p#5 | https://git.example/g/p/-/work_items/5
            X-5 | https://github.com/o/r/issues/5           | X-5   | https://github.com/o/r/issues/5
            r#5 | http://t.example/5                        | r#5   | http://t.example/5
            A-1 | https://j.example/rest/api/2/issue/100    | A-1   | https://j.example/browse/A-1
            A-1 | https://j.example/rest/api/2/project/100  | A-1   |
            A-1 | https://t.example/issue/A-1/crash         | A-1   | https://t.example/issue/A-1/crash
            5   | https://z.example/api/v2/tickets/5.json   | 5     | https://z.example/agent/tickets/5
            5   | https://b.example/show_bug.cgi?id=5       | 5     | https://b.example/show_bug.cgi?id=5
            5   | https://t.example/issues/5                | 5     | https://t.example/issues/5
            5   | https://shop.example/cart                 | 5     |
            A-  | https://shop.example/                     | A-    |
            5   | file:///5                                 | 5     |
            """)
    void aLinkCountsOnlyIfItIsTheReportsOwnPage(String id, String link, String key, String url) {
        Report report = given.report("id", id, "url", link, "title", "A");

        assertThat(report.key()).isEqualTo(key);
        assertThat(report.url()).isEqualTo(url);
    }

    @Test
    void aPageIsTakenAsItIsUpToALength() {
        String longest = "https://t.example/" + "x".repeat(1982);

        assertThat(given.report("permalink", longest, "title", "A").url()).isEqualTo(longest);
        assertThat(given.report("permalink", longest + "x", "title", "A").url()).isNull();
        assertThat(given.report("url", "https://shop.example/", "title", "A").url())
                .isNull();
    }

    @Test
    void aChosenIdIsNotReplacedByTheForgesKey() {
        RulesFixture chosen = new RulesFixture(new IntakeOptions(null, "nr", null, List.of()));

        assertThat(chosen.report("nr", "5", "url", "https://github.com/o/r/issues/5", "title", "A")
                        .key())
                .isEqualTo("5");
    }
}
