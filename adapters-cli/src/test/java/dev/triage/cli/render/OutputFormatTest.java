package dev.triage.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;

class OutputFormatTest {
    private static String print(OutputFormat format, List<String> columns, Object... values) {
        StringWriter text = new StringWriter();
        try (RowWriter rows = format.writer(new PrintWriter(text), columns)) {
            for (int i = 0; i < values.length; i += columns.size()) {
                rows.row(Arrays.asList(values).subList(i, i + columns.size()));
            }
        }
        return text.toString();
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.of(
                        "a", " ", "\"", ",", ";", "\n", "\r", "\t", "\\", "=", "-", "@", "1", "\u001b", "\u009b",
                        "\u202e", "語", "😀", "e\u0301")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "6", tries = 300)
    void jsonGivesAnyTextBackAndNoFormatCarriesAControl(@ForAll("awkward") String text) {
        assertThat(JsonMapper.shared()
                        .readTree(print(OutputFormat.JSON, List.of("a"), text))
                        .at("/0/a")
                        .asString())
                .isEqualTo(text);
        for (OutputFormat format : OutputFormat.values()) {
            assertThat(print(format, List.of(text), text).replace("\r\n", "\n"))
                    .doesNotContain("\u001b", "\u009b", "\u202e", "\r");
        }
    }

    @Property(seed = "6", tries = 300)
    void aCsvCellStaysOneCellAndStartsNoFormula(@ForAll("awkward") String text) {
        List<String[]> rows = CsvMapper.shared()
                .readerFor(String[].class)
                .with(CsvReadFeature.WRAP_AS_ARRAY)
                .<String[]>readValues(print(OutputFormat.CSV, List.of("a", "b"), "k", text))
                .readAll();
        assertThat(rows).hasSize(2).allSatisfy(row -> assertThat(row).hasSize(2));
        assertThat(rows.get(1)[1].strip()).doesNotMatch("(?s)[=@].*|-(?!\\d+$).*");
    }

    @Property(seed = "6", tries = 300)
    void wrappedLinesFitAndLoseOnlySpace(
            @ForAll("awkward") String text, @ForAll @IntRange(min = 2, max = 30) int width) {
        List<String> lines = DisplayWidth.wrap(text, width);
        assertThat(lines).allMatch(line -> DisplayWidth.of(line) <= width);
        assertThat(String.join("", lines).replace(" ", "")).isEqualTo(TerminalText.safe(text.replaceAll("\\s", "")));
        assertThat(DisplayWidth.of(DisplayWidth.cut(DisplayWidth.oneLine(text), width)))
                .isLessThanOrEqualTo(width);
    }

    @Test
    void aTableAlignsWideCharactersAndNumbers() {
        assertThat(print(OutputFormat.TABLE, List.of("name", "n"), "日本語", 7, "e\u0301😀", 1000))
                .isEqualTo("name       n\n日本語     7\ne\u0301😀     1000\n");
    }

    @Test
    void valuesKeepTheirKindAndRepeatedNamesSurvive() {
        assertThat(print(
                        OutputFormat.JSONL,
                        List.of("n", "n", "n_2", "t", "x"),
                        new BigDecimal("0.000000120000"),
                        true,
                        null,
                        OffsetDateTime.parse("2026-05-04T14:00+02:00"),
                        Double.NaN))
                .isEqualTo(
                        "{\"n\":0.00000012,\"n_3\":true,\"n_2\":null,\"t\":\"2026-05-04T12:00:00Z\",\"x\":\"NaN\"}\n");
        assertThat(print(OutputFormat.CSV, List.of("a", "b", "c"), -5, "-1+1", null))
                .isEqualTo("a,b,c\r\n-5,'-1+1,\r\n");
        assertThat(print(OutputFormat.JSON, List.of("a"))).isEqualTo("[]\n");
    }

    @Test
    void csvQuotesWhatSomeSpreadsheetsSplitAtAndNothingElse() {
        assertThat(print(OutputFormat.CSV, List.of("a", "b", "c"), "a;=1", "a\t=1", "two words"))
                .isEqualTo("a,b,c\r\n\"a;=1\",\"a\t=1\",two words\r\n");
    }
}
