package dev.triage.files.table;

import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A table with its names down one column, and a report in each column to the right. */
final class TransposedTable {

    private TransposedTable() {}

    /** Whether most rows that name a text have several values, where a form has one, or a second label. */
    static boolean isIn(List<TableRow> firstRows, int labelColumn, FieldNameMatcher names) {
        List<List<String>> values = firstRows.stream()
                .filter(row -> names.isText(row.cell(labelColumn)))
                .map(row -> row.filledAfter(labelColumn))
                .toList();
        return values.stream()
                                .filter(row -> row.size() > 1 && !FormRecordReader.isLabel(row.get(1), names))
                                .count()
                        * 2
                > values.size();
    }

    /** The columns as rows, of which the first is the header. A row's line is its column's number. */
    static List<TableRow> turned(RowReader reader, int labelColumn) throws IOException {
        List<TableRow> rows = new ArrayList<>();
        long length = 0;
        int width = 0;
        for (TableRow row = reader.next(); row != null; row = reader.next()) {
            if (!row.cell(labelColumn).isBlank()) {
                rows.add(row);
                width = Math.max(width, row.cells().size());
                length += row.cells().stream().mapToLong(String::length).sum();
            }
            if ((long) width * rows.size() > ReadLimits.RECORD_VALUES || length > ReadLimits.RECORD_LENGTH) {
                throw new UnreadableFileException(
                        "has too many reports in columns; transpose it, so that each has a row");
            }
        }
        return IntStream.range(labelColumn, width)
                .mapToObj(column -> new TableRow(
                        column + 1L, rows.stream().map(row -> row.cell(column)).toList()))
                .toList();
    }
}
