package dev.triage.files.format;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.UnreadableFileException;
import java.util.List;
import java.util.Optional;

/**
 * Finds a table's header row, and checks that it has the columns needed.
 *
 * @param needText whether the table must hold reports, and not just any known columns
 */
public record HeaderFinder(FieldNameMatcher names, boolean needText) {
    /** How far down a header is looked for. */
    static final int SEARCHED_ROWS = 20;

    /** A row that may be the header, with the number of different known names in it. */
    record HeaderRow(int index, List<String> cells, long known) {}

    /** The row with the most known names, below any title and notes; failing that, the first full row. */
    HeaderRow findIn(List<List<String>> rows) {
        long widest = rows.stream().mapToLong(HeaderFinder::filled).max().orElse(0);
        HeaderRow best = null;
        long widestAbove = 0;
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            long filled = filled(row);
            // Rows above the header are dropped, so none may look like a row of the table.
            boolean placed = (filled > widestAbove || (filled > 1 && widestAbove <= 2)) && (filled > 1 || widest == 1);
            long known = row.stream().distinct().filter(names::isKnown).count();
            if (placed && (best == null || known > best.known() || (best.known() == 0 && filled > widestAbove))) {
                best = new HeaderRow(i, row, known);
            }
            widestAbove = Math.max(widestAbove, filled);
        }
        return best == null ? new HeaderRow(0, List.of(), 0) : best;
    }

    /** Why a table with this header holds no reports, if so. */
    Optional<UnreadableFileException> objectionTo(HeaderRow header) {
        if (!needText) {
            return Optional.empty();
        }
        Optional<String> missing = names.missingFrom(header.cells());
        if (missing.isEmpty() && header.cells().stream().anyMatch(names::isText)) {
            return Optional.empty();
        }
        String found = ". Its columns are: " + FieldNameMatcher.listed(header.cells());
        return Optional.of(
                missing.isPresent()
                        ? new UnreadableFileException("has no column \"" + missing.get() + "\"" + found)
                        : new UnreadableFileException(
                                0, "has no column for a title or a body" + found + ".", Remedy.NAME_TEXT_FIELDS));
    }

    static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isBlank()).count();
    }
}
