package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.Report;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Invented files, each in a layout that people really save. */
class LayoutCasesTest {
    static final Path CASES = Path.of("src/test/resources/cases").toAbsolutePath();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # file | reports | first key | its title | sent | not sent
            bitbucket-export.json  | 5 | 1 | Renew button does nothing | stays as it was; Comment: It began with release 3.1 | user1; 3.2
            bug-table.docx         | 5 | B-1 | Renew button does nothing | press Renew; two weeks; stays as it was | B-1
            bug-table.md           | 5 | BUG-001 | Renew button does nothing | 2. Open a loan; two weeks; stays as it was | Medium; <br>
            bug-table.ods          | 5 | B-1 | Renew button does nothing | press Renew; two weeks; stays as it was | B-1
            bugzilla.xml           | 5 | 1 | Renew button does nothing | stays as it was | user1; normal
            chinese-sheet.xlsx     | 5 | Bug_001 | 续借按钮没有反应 | 到期日没有变化 | 一般; new
            divider-rows.xlsx      | 5 | 1 | Renew button does nothing | press Renew; stays as it was | 2025
            entities.csv           | 5 | 301 | Renew button does nothing | Press "Go". Open; Acceptance Criteria: Actual | &
            failed-tests.xlsx      | 5 | fines-1 | Fine after 1 weeks | Open the loan; ten times too high; Test result: 20 | HIGH
            form-blocks-1251.csv   | 5 | 1 | '' | Кнопка продления; Открыть выдачу | Тестировщик; Низкий
            form-per-sheet.xlsx    | 5 | CP-001 | RENOVAR NO HACE NADA | AL PULSAR; ENTRAR; TERMINA BIEN; FALLA | PERSONA; ALTA
            github-graphql.json    | 5 | acme/library#1 | Renew button does nothing | stays as it was | https
            jira-feed.xml          | 5 | LIB-1 | Renew button does nothing | stays as it was | User; Done; Highest
            jira-french.csv        | 5 | BIB-1 | Le bouton Prolonger ne fait rien du tout | La date de retour; Safari 17 | Personne
            jira-portuguese.csv    | 5 | BIB-1 | Renovar não faz nada | A data de entrega | Pessoa; A fazer
            jira-spanish.csv       | 6 | BIB-1 | Renovar no hace nada | Al pulsar; Safari 17 | Persona; Tareas
            mantis-portuguese.csv  | 5 | 0000001 | Renovar não faz nada | Renovar | pessoa1; pequeno
            misspelt-columns.xlsx  | 5 | BUG_1 | '' | Steps to do: Open; Expected Reults: The; Acutal Result: The | high
            near-miss-headers.xlsx | 5 | BG-1 | '' | Renew button does nothing; Stapes to Reproduce: Open | 2025
            redmine-gbk.csv        | 5 | 501 | 续借按钮没有反应：打开借阅记录并点击续借，到期日没有变化。 | 续借 | 用户一
            redmine-issue.json     | 1 | 41 | Renew button does nothing | stays as it was; Comment: Only for loans | User
            redmine-shift-jis.csv  | 5 | 1 | 延長ボタンが反応しない。貸出画面で延長を押しても返却期限が変わりません。 | 延長 | 利用者
            row-per-comment.csv    | 3 | 1 | Renew button does nothing | on the kiosk; an expired card | user1
            russian-sheet.csv      | 5 | 1 | Кнопка продления не работает | Повторяется; Открыть; сдвигается; остаётся | Высокий
            sentry-feedback.json   | 5 | 901 | User Feedback: Open a loan and press Renew... | stays as it was | User 1; @
            several-bugs-bold.md   | 5 | 1 | Renew button does nothing | press Renew; stays as it was | Bronte
            several-bugs.md        | 5 | daf94c72cd7258bf | Renew button does nothing | press Renew; stays as it was | Bronte
            short-columns.csv      | 5 | Bug001 | Renew button does nothing | Test Data: card 0001-X; OS: Debian | Loans
            store-reviews.csv      | 5 | 00000000-0000-4000-8000-000000000001 | '' | keeps crashing; 3.1.0 | User; 2025
            support.mbox           | 5 | m1@example.com | Renew button does nothing | press Renew | example.com; Bronte
            trello-board.json      | 5 | c1 | Renew button does nothing | stays as it was | Library bugs
            """)
    void eachGivesItsReports(String file, int count, String key, String title, String sent, String notSent) {
        List<Report> reports = IntakeResult.of(CASES.resolve(file)).reports();

        assertThat(reports)
                .hasSize(count)
                .extracting(Report::key)
                .startsWith(key)
                .doesNotHaveDuplicates();
        assertThat(reports.get(0).text().title()).isEqualTo(title);
        assertThat(String.join(
                        "\n",
                        title,
                        reports.get(0).text().body(),
                        reports.get(0).text().details()))
                .contains(sent.split("; "))
                .doesNotContain(notSent.split("; "));
    }

    @Test
    void aFileWhoseTextWasDestroyedIsRefused() {
        IntakeResult read = IntakeResult.of(CASES.resolve("redmine-garbled.csv"));

        assertThat(read.keys()).isEmpty();
        assertThat(read.problems()).singleElement().asString().contains("has lost its text");
    }
}
