package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.Report;
import java.nio.charset.Charset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsPeopleSaveTest {
    private static final ReportText CAFE = ReportText.of("Café", "One\ntwo");

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16BE,true",
        "UTF-16LE,false",
        "UTF-32LE,true",
        "windows-1252,false"
    })
    void theEncodingMakesNoDifference(String charset, boolean marked) {
        Map.of(
                        "a.csv",
                        "id,title,body\r\n17,Café,\"One\r\ntwo\"\r\n",
                        "a.jsonl",
                        "{\"id\":17,\"title\":\"Café\",\"body\":\"One\\ntwo\"}\r\n",
                        "a.md",
                        "---\r\ntitle: Café\r\n---\r\nOne\r\ntwo\r\n",
                        "a.eml",
                        "Subject: Café\r\n\r\nOne\r\ntwo\r\n")
                .forEach((name, text) -> assertThat(IntakeResult.saved(
                                        name, ((marked ? "\ufeff" : "") + text).getBytes(Charset.forName(charset)))
                                .only()
                                .text())
                        .as(name)
                        .isEqualTo(CAFE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aFirstAccentFarIntoTheFileIsReadRight(String charset) {
        String table = "id,title\n" + "1,plain words\n".repeat(30_000) + "2,Caf\0é\n";

        assertThat(IntakeResult.saved("a.csv", table.getBytes(Charset.forName(charset)))
                        .reports())
                .last()
                .extracting(report -> report.text().title())
                .isEqualTo("Café");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252,Größe “ändern” – informações 5 € äöüÄÖÜß",
        "windows-31j,ログイン画面でパスワードを入力してもエラーが表示されます。再起動しても直りません。①の手順で再現します。",
        "windows-1251,При входе в систему появляется ошибка и страница перестаёт отвечать после нажатия кнопки"
    })
    void aCodePageIsToldAndNoted(String charset, String text) {
        IntakeResult read = IntakeResult.saved("a.txt", text.getBytes(Charset.forName(charset)));

        assertThat(read.only().text().body()).isEqualTo(text);
        assertThat(read.notes()).containsKey("files taken to be in " + charset);
    }

    @Test
    void aShortWesternTableIsAnOrdinaryFile() {
        String table = "id,title,body\n1,Café menu is wrong,A coffee costs 5 € and not £4 on the second page of it\n";

        assertThat(IntakeResult.saved("a.csv", table.getBytes(Charset.forName("windows-1252")))
                        .only()
                        .text())
                .isEqualTo(
                        ReportText.of("Café menu is wrong", "A coffee costs 5 € and not £4 on the second page of it"));
    }

    @Test
    void aCellKeepsTheColourCodeThatItOpensWith() {
        assertThat(IntakeResult.saved("a.csv", "id,title\n1, \033[31mFailed")
                        .only()
                        .text()
                        .title())
                .isEqualTo("\033[31mFailed");
    }

    @Test
    void nulsGoAndHalfASurrogatePairIsMarked() {
        assertThat(IntakeResult.saved("a.jsonl", "{\"title\":\" a\\u0000b \\ud83d 🐛\"}")
                        .only()
                        .text()
                        .title())
                .isEqualTo("ab \ufffd 🐛");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sep=;\nID ; TITLE ; Body\n17,0;Café;\"One\ntwo\"\n;;\n",
                "Open bugs,,\nExported:,today,\n\nid,title,body,\n\n17.0, Café, \"One\ntwo\",\nTotal,,1,\n",
                "body|title|Bug ID\r\"One\rtwo\"|Café|17\rbody|title|Bug ID\r",
                "id\tstatus\ttitle\tbody\n17\t\tCafé\t\"One\ntwo\"\n"
            })
    void aTablesLayoutMakesNoDifference(String table) {
        Report report = IntakeResult.saved("a.CSV", table).only();

        assertThat(report.key()).isEqualTo("17");
        assertThat(report.text()).isEqualTo(CAFE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1.3404344E+07|13404344", "13,404,344|13404344", "1.10|1.10", "007|007", "12e4|12e4"})
    void anIdIsWhatWasTyped(String saved, String typed) {
        assertThat(IntakeResult.saved("a.csv", "id;title\n" + saved + ";A").keys())
                .containsExactly(typed);
    }
}
