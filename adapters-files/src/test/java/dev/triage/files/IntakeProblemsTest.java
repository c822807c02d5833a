package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Remedy;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.IntakeProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemsTest {
    private static final String TOO_LONG = "x".repeat(ReportText.MAX_LENGTH + 1);

    @Test
    void badJsonLinesAreNamedAndTheRestIsRead() {
        IntakeResult read = IntakeResult.saved("a.jsonl", """
                secret words
                {"id":1,"title":"A"}

                {"id":2,"title":"cut
                {"id":3,"title":" "}
                42
                {"id":4,"title":"B"}""");

        assertThat(read.keys()).containsExactly("1", "4");
        assertThat(read.each(IntakeProblem.class))
                .extracting(IntakeProblem::line)
                .containsExactly(1L, 4L, 5L, 6L);
        assertThat(read.problems().toString()).doesNotContain("secret");
    }

    @Test
    void badRowsAreNamedByTheLineTheyStartOn() {
        IntakeResult read = IntakeResult.saved("a.csv", """
                id,title,body
                1,A,"two
                lines"
                2,,
                3,B,commas, not quoted

                4,"say "hi" now",x
                1.34E+07,C,x
                5
                6,D,x
                7,E,"never closed
                8,F,x
                """);

        assertThat(read.keys()).containsExactly("1", "6", "8");
        assertThat(read.each(IntakeProblem.class))
                .extracting(IntakeProblem::line)
                .containsExactly(5L, 7L, 8L, 9L, 11L);
    }

    @Test
    void anOpenQuoteSwallowsNoOtherRow() {
        IntakeResult read = IntakeResult.saved("a.csv", "id,title,body\n1,\"open,x\n2,\"B\",x\n3,C,\"x\ny\"\n4\n");

        assertThat(read.keys()).containsExactly("2", "3");
        assertThat(read.each(IntakeProblem.class))
                .extracting(IntakeProblem::line)
                .containsExactly(2L, 6L);
    }

    @Test
    void aBadFirstRecordDoesNotHideAWrappedList() {
        IntakeResult read = IntakeResult.saved("a.json", "{\"issues\":[\n{\"id\":1},\n{\"id\":2,\"title\":\"A\"}]}");

        assertThat(read.keys()).containsExactly("2");
        assertThat(read.problems()).singleElement().asString().startsWith("2: has neither");
    }

    @Test
    void aTableWithoutTextIsRefusedWithItsColumnsAndTheRemedy() {
        assertThat(IntakeResult.saved("a.csv", "Fall;Kurz;Was\n1;Issue;y\n").each(IntakeProblem.class))
                .singleElement()
                .satisfies(problem -> assertThat(problem.message()).contains("Fall, Kurz, Was"))
                .extracting(IntakeProblem::remedy)
                .isEqualTo(Remedy.NAME_TEXT_FIELDS);
    }

    @Test
    void aChosenColumnThatIsMissingIsNamed() {
        IntakeOptions typo = new IntakeOptions(null, null, null, List.of("bdy"));

        assertThat(IntakeResult.saved("a.csv", "title,body\nA,B".getBytes(UTF_8), typo)
                        .problems())
                .containsExactly("has no column \"bdy\". Its columns are: title, body");
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "JSON", "JSONL", "XML"})
    void aReportOverTheLimitIsRefusedAndItsNeighbourIsRead(ExportWriter format) {
        IntakeResult read = IntakeResult.saved(
                format.fileName, format.write(List.of(List.of("1", "A", TOO_LONG), List.of("2", "B", "x"))));

        assertThat(read.keys()).containsExactly("2");
        assertThat(read.problems()).singleElement().asString().contains("too large");
    }

    @Test
    void anEndlessLineIsPassedOver() {
        IntakeResult read = IntakeResult.saved(
                "a.jsonl", "{\"body\":\"" + TOO_LONG.repeat(7) + "\"}\r\n{\"id\":2,\"title\":\"B\"}\r\n{}");

        assertThat(read.keys()).containsExactly("2");
        assertThat(read.each(IntakeProblem.class))
                .extracting(IntakeProblem::line)
                .containsExactly(1L, 3L);
    }

    @Test
    void anEndlessRowIsPassedOver() {
        IntakeResult read = IntakeResult.saved("a.csv", "id,title\n1,A\n2," + TOO_LONG.repeat(7) + "\n3,C");

        assertThat(read.keys()).containsExactly("1", "3");
        assertThat(read.problems()).singleElement().asString().startsWith("3: is too large");
    }

    @Test
    void deepNestingCostsOnlyItsRecord() {
        IntakeResult read = IntakeResult.saved(
                "a.json", "[{\"title\":" + "[".repeat(500) + "]".repeat(500) + "},{\"id\":2,\"title\":\"B\"}]");

        assertThat(read.keys()).containsExactly("2");
        assertThat(read.problems()).containsExactly("1: is nested more than 100 levels deep");
    }

    @Test
    void aFileThatExpandsOutOfProportionIsRefused() {
        assertThat(IntakeResult.saved(
                                "a.csv.gz",
                                ExportWriter.gzip("a".repeat(40 << 20).getBytes(UTF_8)))
                        .problems())
                .singleElement()
                .asString()
                .contains("expands");
    }

    @Test
    void xmlReadsNoExternalEntity(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");

        IntakeResult read = IntakeResult.saved(
                "a.xml",
                "<!DOCTYPE rss [<!ENTITY x SYSTEM '" + other.toUri()
                        + "'>]><rss><item><summary>&x;</summary></item></rss>");

        assertThat(read.keys()).isEmpty();
        assertThat(read.problems()).containsExactly("declares XML entities, which are not read");
    }
}
