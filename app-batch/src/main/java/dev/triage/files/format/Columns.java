package dev.triage.files.format;

import dev.triage.files.fields.FieldNames;
import java.util.List;
import java.util.Optional;

/**
 * What a table's header must have.
 *
 * @param needText whether the table must hold reports, and not just any known columns
 */
public record Columns(FieldNames names, boolean needText) {
    /** How far down a header is looked for. */
    static final int SEARCHED_ROWS = 20;

    /** A row that may be the header, with the number of different known names in it. */
    record Header(int index, List<String> cells, long known) {}

    /** The row with the most known names, below any title and notes; failing that, the first full row. */
    Header headerIn(List<List<String>> rows) {
        long widest = rows.stream().mapToLong(Columns::filled).max().orElse(0);
        Header best = null;
        long widestAbove = 0;
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            long filled = filled(row);
            // Rows above the header are dropped, so none may look like a row of the table.
            boolean placed = (filled > widestAbove || (filled > 1 && widestAbove <= 2)) && (filled > 1 || widest == 1);
            long known = row.stream().distinct().filter(names::isKnown).count();
            if (placed && (best == null || known > best.known() || (best.known() == 0 && filled > widestAbove))) {
                best = new Header(i, row, known);
            }
            widestAbove = Math.max(widestAbove, filled);
        }
        return best == null ? new Header(0, List.of(), 0) : best;
    }

    Optional<String> objectionTo(Header header) {
        return needText ? names.objectionTo(header.cells()) : Optional.empty();
    }

    static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isBlank()).count();
    }
}
