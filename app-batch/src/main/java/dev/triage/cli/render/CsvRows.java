package dev.triage.cli.render;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** RFC 4180, in which a spreadsheet finds no formula. */
final class CsvRows implements RowWriter {
    private static final Pattern FORMULA = Pattern.compile("\\t|[\\s\\p{Z}\\p{Cf}]*+[=+\\-@＝＋－＠]");
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E[+-]?\\d+)?");

    /** The semicolon and the tab are separators to some spreadsheets. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\n]");

    private final PrintWriter out;

    CsvRows(PrintWriter out, List<String> columns) {
        this.out = out;
        row(columns);
    }

    @Override
    public void row(List<? extends @Nullable Object> values) {
        String line = values.stream().map(CsvRows::cell).collect(Collectors.joining(","));
        out.print((line.isEmpty() ? "\"\"" : line) + "\r\n");
    }

    @Override
    public void close() {}

    private static String cell(@Nullable Object value) {
        String text = TerminalText.safe(Cells.text(value).replace("\r\n", "\n"));
        if (FORMULA.matcher(text).lookingAt() && !NEGATIVE_NUMBER.matcher(text).matches()) {
            text = "'" + text;
        }
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
