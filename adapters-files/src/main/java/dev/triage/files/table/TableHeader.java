package dev.triage.files.table;

import dev.triage.domain.intake.layout.ValueKind;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.UnreadableFileException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a table's names stand: along a row or, in a form, down a column.
 *
 * @param line the header row's, or 0 for a form
 * @param known the number of different known names among the cells
 * @param labelColumn a form's column of labels, or -1
 * @param transposed whether there is a report in each column beside the labels
 */
record TableHeader(long line, List<String> cells, long known, int labelColumn, boolean transposed) {
    private static final int FEWEST_LABELS = 3;

    TableHeader(long line, List<String> cells, long known) {
        this(line, cells, known, -1, false);
    }

    static TableHeader of(List<TableRow> firstRows, FieldNameMatcher names) {
        TableHeader best = bestRow(firstRows, names);
        for (int column = 0; column < 3; column++) {
            int index = column;
            List<String> labels = firstRows.stream().map(row -> row.cell(index)).toList();
            long known = known(labels, names);
            if (known >= FEWEST_LABELS
                    && known > best.known
                    && (best.known < FEWEST_LABELS || !best.namesText(names))
                    && labels.stream().anyMatch(names::isText)) {
                return new TableHeader(0, labels, known, column, TransposedTable.isIn(firstRows, column, names));
            }
        }
        return best;
    }

    /** The row with the most known names, below any title and notes; failing that, the first full row. */
    private static TableHeader bestRow(List<TableRow> rows, FieldNameMatcher names) {
        long widest = rows.stream().mapToLong(TableRow::filled).max().orElse(0);
        TableHeader best = new TableHeader(0, List.of(), 0);
        long widestAbove = 0;
        for (TableRow row : rows) {
            long filled = row.filled();
            long known = known(row.cells(), names);
            // Rows above the header are dropped, so none may look like a row of the table.
            boolean placed = (filled > widestAbove || (filled > 1 && widestAbove <= 2)) && (filled > 1 || widest == 1);
            boolean belowASummary = known >= FEWEST_LABELS && known > 2 * best.known;
            TableHeader header = new TableHeader(row.line(), row.cells(), known);
            boolean better = known > best.known || (best.known == 0 && filled > widestAbove);
            if ((placed || belowASummary) && (best.cells.isEmpty() || (better && !header.holdsValues()))) {
                best = header;
            }
            widestAbove = Math.max(widestAbove, filled);
        }
        return best;
    }

    private static long known(List<String> cells, FieldNameMatcher names) {
        return cells.stream().distinct().filter(names::isKnown).count();
    }

    boolean isForm() {
        return labelColumn >= 0;
    }

    boolean namesText(FieldNameMatcher names) {
        return cells.stream().anyMatch(names::isText);
    }

    /** A column with no header is called by its number. */
    List<String> columns() {
        return IntStream.range(0, cells.size())
                .mapToObj(i -> cells.get(i).isBlank()
                        ? "Column " + (i + 1)
                        : cells.get(i).strip())
                .toList();
    }

    /** Refuses a table whose reports would be misread. */
    void check(FieldNameMatcher names) throws UnreadableFileException {
        if (cells.stream().filter(cell -> cell.contains("\ufffd\ufffd")).count() * 2 > cells.size()) {
            throw new UnreadableFileException(
                    "has lost its text, which was saved in the wrong encoding; export it again");
        }
        Optional<String> missing = names.missingFrom(columns());
        if (missing.isPresent()) {
            throw new UnreadableFileException(
                    "has no column \"" + missing.get() + "\". Its columns are: " + FieldNameMatcher.listed(cells));
        }
        if (!isForm() && holdsValues()) {
            throw new UnreadableFileException(
                    "has no header; add a first row that names its columns, such as id, title, description");
        }
    }

    /** Ids, numbers, dates and links are no names. */
    private boolean holdsValues() {
        long values = IntStream.range(0, cells.size())
                .filter(i -> {
                    String cell = cells.get(i).strip();
                    return ValueKind.NUMBER.fits(cell)
                            || ValueKind.DATE.fits(cell)
                            || ValueKind.LINK.fits(cell)
                            || (i == 0 && ValueKind.ID.fits(cell) && !cell.matches("\\D{4,}1"));
                })
                .count();
        return values > 0 && known < 2;
    }
}
