package dev.triage.cli.render;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes CSV (RFC 4180). A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
final class CsvRowWriter implements RowWriter {
    private static final Pattern FORMULA = Pattern.compile("\\t|[\\s\\p{Z}\\p{Cf}]*+[=+\\-@＝＋－＠]");
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E[+-]?\\d+)?");

    /** Some spreadsheets also split at a semicolon or a tab. Jackson's CSV writer would leave {@code a;=1} unquoted, and so a formula. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\n]");

    private final PrintWriter out;

    CsvRowWriter(PrintWriter out, List<String> columns) {
        this.out = out;
        row(columns);
    }

    @Override
    public void row(List<? extends @Nullable Object> values) {
        String line = values.stream().map(CsvRowWriter::cell).collect(Collectors.joining(","));
        out.print((line.isEmpty() ? "\"\"" : line) + "\r\n");
    }

    @Override
    public void close() {}

    private static String cell(@Nullable Object value) {
        String text = TerminalText.safe(CellText.text(value).replace("\r\n", "\n"));
        if (FORMULA.matcher(text).lookingAt() && !NEGATIVE_NUMBER.matcher(text).matches()) {
            text = "'" + text;
        }
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
