package dev.triage.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.domain.Task;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The stand-in gives a the severity medium, b high and c critical. */
class ReviewCommandTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private List<String> severities() {
        return user.sql("""
                SELECT r.report_key, f.field_value, r.reviewed FROM audit_reports r
                JOIN audit_fields f ON f.report_id = r.report_id AND f.field = 'severity' ORDER BY 1""");
    }

    private List<String> feed(String name) {
        return user.triage("export", "--new", "--feed", name, "--format", "jsonl").exits(0).jsonLines().stream()
                .map(row ->
                        row.get("key").asString() + " " + row.get("severity").asString() + " "
                                + row.get("change").asString())
                .toList();
    }

    private String sheet() throws IOException {
        user.triage("export", "--with", "title,status,labels", "--out", "sheet.csv")
                .exits(0);
        return Files.readString(user.folder.resolve("sheet.csv"));
    }

    private Workspace.Result reviewFrom(String sheet) {
        user.write("sheet.csv", sheet);
        return user.triage("review", "--from", "sheet.csv");
    }

    @Test
    void aCorrectionIsEverywhereUntilItIsUndone() {
        user.triage("run", user.reports("a", "b", "c")).exits(0);
        feed("chat");
        feed("tracker");
        user.triage("review", "a", "severity=LOW", "needs_human=no", "--note", "Cosmetic")
                .exits(0);
        user.triage("review", "b").exits(0);

        assertThat(severities()).containsExactly("a low true", "b high true", "c critical false");
        assertThat(user.sql(
                        "SELECT report_key, field, model_value, field_value, note FROM audit_reviews ORDER BY 1, 2"))
                .containsExactly(
                        "a needs_human true false Cosmetic", "a severity medium low Cosmetic", "b null null null null");
        assertThat(user.sql("SELECT ticket FROM audit_reports WHERE report_key = 'a'")
                        .get(0))
                .contains("\"low\"");
        assertThat(user.sql("SELECT ticket FROM audit_attempts WHERE report_key = 'a'")
                        .get(0))
                .contains("\"medium\"");
        assertThat(user.triage("list", "--where", "severity=low").out()).contains("Report a");
        assertThat(user.triage("list", "--where", "severity=medium").out()).isEmpty();
        assertThat(user.triage("list", "--unreviewed").out())
                .contains("Report c")
                .doesNotContain("Report a", "Report b");
        assertThat(user.triage("show", "a").out()).contains("low (the model said: medium)", "Cosmetic");
        assertThat(List.of(feed("chat"), feed("tracker"))).containsOnly(List.of("a low replaces"));
        assertThat(feed("chat")).isEmpty();

        user.triage("review", "a", "--undo").exits(0);
        assertThat(severities()).contains("a medium false");
        assertThat(feed("chat")).containsExactly("a medium replaces");
        assertThat(user.sql("SELECT action FROM audit_actions WHERE report_key = 'a' ORDER BY acted_at"))
                .containsExactly("review", "review", "undo");
    }

    @Test
    void aCorrectionOutlivesARetryANewTextAndAReturnToTheOldOne() {
        user.triage("run", user.reports("a")).exits(0);
        user.triage("review", "a", "severity=low").exits(0);
        assertThat(user.triage("retry", "a", "--format", "jsonl").exits(0).out())
                .contains("\"low\"");
        assertThat(severities()).containsExactly("a low true");

        user.triage("import", user.reports("a:ok,ok")).exits(0);
        user.triage("review", "a", "component=login").exits(0);
        assertThat(user.triage("run", "--format", "jsonl").exits(0).out()).contains("\"low\"", "\"login\"");
        user.triage("run", user.reports("a")).exits(0);
        assertThat(user.triage("export").out()).contains(",low,login,");
    }

    @Test
    void aSingleReportComesWithThePersonsValues() {
        String key = user.pipe("It broke. [[ref:a]]", "run", "-", "--format", "jsonl")
                .exits(0)
                .jsonLines()
                .get(0)
                .get("key")
                .asString();
        user.triage("review", key, "severity=low").exits(0);
        assertThat(user.pipe("It broke. [[ref:a]]", "run", "-").exits(0).out()).containsPattern("severity +low");
    }

    @Test
    void aChangedChoiceNeedsASecondLookAndANewSchemaStillHolds() {
        user.triage("run", user.reports("a", "b")).exits(0);
        user.triage("review", "a").exits(0);
        user.triage("review", "b", "severity=low", "component=login").exits(0);
        user.write(
                "schema.json", Task.BUILT_IN.schema().replace("\"low\",\"medium\",\"high\",\"critical\"", "\"minor\""));
        assertThat(user.triage("retry", "--stale", "--schema", "schema.json")
                        .exits(0)
                        .err())
                .contains("no place for 1 of");
        assertThat(severities()).containsExactly("a minor false", "b minor false");
        assertThat(user.triage("export").out()).contains("minor,login");
    }

    @Test
    void whatFailsTheSchemaChangesNothing() {
        user.triage("run", user.reports("a", "b:refusal")).exits(1);
        assertThat(user.triage("review", "a", "component=x", "severity=huge")
                        .exits(2)
                        .err())
                .contains("severity: must be one of");
        assertThat(user.triage("review", "a", "summary=").exits(2).err()).contains("summary");
        assertThat(user.triage("review", "a", "severty=low").exits(2).err()).contains("Did you mean severity?");
        assertThat(user.triage("review", "a", "b").exits(2).err()).contains("b has no ticket to review: it is failed");
        user.triage("review").exits(2);
        user.triage("review", "a", "severity=low", "--undo").exits(2);
        assertThat(user.count("SELECT COUNT(*) FROM audit_reviews")).isZero();
    }

    @Test
    void aSheetAsASpreadsheetSavesItGivesOnlyItsEditedCells() throws IOException {
        user.triage("run", user.reports("a:markup", "b", "c")).exits(0);
        String saved = sheet().replace(',', ';').replace("true", "WAHR").replace("high", "Low");
        assertThat(saved).contains("'=1+1");
        assertThat(reviewFrom(saved).exits(0).err()).contains("b: severity high -> low", "corrected 1 ticket");
        assertThat(reviewFrom(saved).exits(0).err()).contains("corrected 0 tickets");
        assertThat(user.sql("SELECT report_key, field, field_value FROM audit_reviews"))
                .containsExactly("b severity low");
    }

    @Test
    void aWorkbookWithTypedCellsIsReadLikeItsCsv() throws IOException {
        user.triage("run", user.reports("a", "b")).exits(0);
        try (OutputStream file = Files.newOutputStream(user.folder.resolve("sheet.xlsx"));
                Workbook book = new Workbook(file, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Tickets");
            List<String> header = List.of("key", "severity", "needs_human", "report_id");
            header.forEach(name -> sheet.value(0, header.indexOf(name), name));
            sheet.value(1, 0, "b");
            sheet.value(1, 1, "low");
            sheet.value(1, 2, false);
            sheet.value(1, 3, 2);
        }
        user.triage("review", "--from", "sheet.xlsx").exits(0);
        assertThat(user.sql("SELECT report_key, field, field_value FROM audit_reviews ORDER BY field"))
                .containsExactly("b needs_human false", "b severity low");
    }

    @Test
    void aRefusedRunWithAnotherSchemaSetsNoCorrectionAside() {
        user.triage("run", user.reports("a")).exits(0);
        user.triage("review", "a", "severity=low").exits(0);
        user.write("other.json", "{\"type\":\"object\",\"properties\":{\"team\":{\"type\":\"string\"}}}");
        user.write("brief.md", "Be brief.");

        assertThat(user.triage("run", "--sample", "1", "--schema", "other.json")
                        .exits(2)
                        .err())
                .contains("every later run");
        user.triage("retry", "a", "--instructions", "brief.md").exits(0);

        assertThat(user.sql("SELECT field_value FROM audit_fields WHERE field = 'severity'"))
                .containsExactly("low");
    }

    @Test
    void anOldSheetTakesBackNeitherACorrectionNorANewAnswer() throws IOException {
        user.triage("run", user.reports("a:markup,ok", "b")).exits(0);
        String old = sheet();
        user.triage("retry", "a").exits(0);
        user.triage("review", "b", "severity=low").exits(0);
        assertThat(reviewFrom(old).exits(0).err()).contains("corrected 0 tickets", "Left alone");
        assertThat(severities()).containsExactly("a medium false", "b low true");
    }

    @Test
    void aBadCellNamesItsRowAndChangesNothing() throws IOException {
        user.triage("run", user.reports("a", "b", "c")).exits(0);
        String sheet = sheet().replace("The summary of report a", "\"Two\nlines\"");
        assertThat(reviewFrom(sheet.replace("critical", "huge")).exits(2).err())
                .contains("sheet.csv", "row 4 (c): severity: must be one of");
        assertThat(reviewFrom(sheet.replace("\nb,", "\nz,")).exits(2).err()).contains("row 3 (z): report_id 2 is b");
        assertThat(reviewFrom("key,severity\na,low\na,high\n").exits(2).err()).contains("row 3 (a): an earlier row");
        assertThat(reviewFrom("key,priority\na,low\n").exits(2).err()).contains("no column");
        assertThat(user.count("SELECT COUNT(*) FROM audit_reviews")).isZero();
    }

    @Test
    void aReviewDuringARunNeitherWaitsNorIsLost() throws Exception {
        user.triage("run", user.reports("a", "b:ok,hang,ok")).exits(0);
        Workspace.Started retry = user.start("retry", "b");
        while (user.api.calls("b") < 2) {
            Thread.sleep(100);
        }
        user.triage("review", "a", "b", "severity=low").exits(0);
        assertThat(retry.process().isAlive()).isTrue();
        retry.process().destroyForcibly().waitFor();
        user.triage("retry", "b").exits(0);
        assertThat(severities()).containsExactly("a low true", "b low true");
    }

    @Test
    void evalScoresTheModelsOwnAnswersAgainstReviewsAheadOfImportedLabels() {
        user.triage("run", user.reports("a", "b", "c")).exits(0);
        user.write("labels.csv", "key,severity\na,medium\nb,low\nc,high\n");
        user.triage("review", "a", "severity=low").exits(0);
        user.triage("review", "b").exits(0);
        assertThat(user.triage("eval", "--labels", "labels.csv", "--map", "high=critical", "--format", "jsonl")
                        .exits(0)
                        .jsonLines()
                        .get(0)
                        .get("confusion"))
                .hasToString("{\"critical\":{\"critical\":1},\"high\":{\"high\":1},\"low\":{\"medium\":1}}");
    }

    @Test
    void forgettingAReportRemovesItsReviews() {
        user.triage("run", user.reports("a")).exits(0);
        user.triage("review", "a", "summary=A secret", "--note", "Another secret")
                .exits(0);
        user.triage("retry", "a", "--note", "A third secret").exits(0);
        user.triage("forget", "a").exits(0);
        user.triage("review", "a").exits(2);
        assertThat(user.count("SELECT COUNT(*) FROM audit_reviews")).isZero();
        assertThat(user.folder.resolve("triage-db/ledger.mv.db"))
                .content(java.nio.charset.StandardCharsets.ISO_8859_1)
                .doesNotContain(" secret");
    }
}
