package dev.triage.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeProblem;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class FormatPropertiesTest {
    @Provide
    Arbitrary<List<List<String>>> rows() {
        Arbitrary<String> ids = Arbitraries.integers().between(1, 99_999).map(number -> "BUG-" + number);
        Arbitrary<String> titles = texts("").map(title -> "T" + title);
        return Combinators.combine(ids, titles, texts("\n"))
                .as((id, title, body) -> List.of(id, title, body))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    private static Arbitrary<String> texts(String lineEnd) {
        return Arbitraries.of(
                        "crash", " ", ",", ";", "\t", "|", "\"", "'", "\\", "<b>", "&amp; &", "{", "]", "#", "é", "表示",
                        "🐛", "---", lineEnd)
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts).strip());
    }

    @Property(seed = "4", tries = 300)
    void reportsComeBackAsTheyWereWritten(@ForAll ExportWriter format, @ForAll("rows") List<List<String>> rows) {
        List<List<String>> read = IntakeResult.saved(format.fileName, format.write(rows)).reports().stream()
                .map(report -> List.of(
                        report.key(), report.text().title(), report.text().body()))
                .toList();

        assertThat(read).isEqualTo(format.holdsOne() ? rows.subList(0, 1) : rows);
    }

    @Property(seed = "4", tries = 1200)
    void aDamagedFileGivesReportsOrNamedProblemsAndNeverAStampAfterOne(
            @ForAll ExportWriter format, @ForAll("rows") List<List<String>> rows, @ForAll long seed) {
        IntakeResult read = IntakeResult.saved(format.fileName, damaged(format.write(rows), new Random(seed)));

        assertThat(read.each(IntakeProblem.class)).allSatisfy(problem -> {
            assertThat(problem.file()).endsWith(format.fileName);
            assertThat(problem.message()).isNotBlank().doesNotContain("Exception", "null");
        });
        assertThat(read.items()).hasSizeLessThan(100).isNotEmpty();
        assertThat(read.problems().isEmpty() || read.each(Checkpoint.class).isEmpty())
                .isTrue();
    }

    @Property(seed = "4", tries = 200)
    void aStructuredFileThatIsCutShortAlwaysSaysSo(
            @ForAll("rows") List<List<String>> rows, @ForAll @IntRange(min = 1, max = 99) int percent) {
        for (ExportWriter format :
                List.of(ExportWriter.JSON, ExportWriter.WRAPPED, ExportWriter.XML, ExportWriter.GZIPPED)) {
            byte[] whole = format.write(rows);

            assertThat(IntakeResult.saved(format.fileName, Arrays.copyOf(whole, whole.length * percent / 100))
                            .problems())
                    .as(format.name())
                    .isNotEmpty();
        }
    }

    private static byte[] damaged(byte[] content, Random random) {
        byte[] syntax = "\"\\,{}[]<>&\n\r\0".getBytes(UTF_8);
        for (int i = random.nextInt(4); i >= 0; i--) {
            content[random.nextInt(content.length)] =
                    random.nextBoolean() ? syntax[random.nextInt(syntax.length)] : (byte) random.nextInt();
        }
        return random.nextInt(4) == 0 ? Arrays.copyOf(content, random.nextInt(content.length)) : content;
    }
}
