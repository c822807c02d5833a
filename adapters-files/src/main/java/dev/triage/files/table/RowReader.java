package dev.triage.files.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's rows, read one at a time. */
@FunctionalInterface
public interface RowReader {

    /** The next row, or null at the end. */
    @Nullable
    TableRow next() throws IOException;

    static RowReader of(Iterator<TableRow> rows) {
        return () -> rows.hasNext() ? rows.next() : null;
    }

    /** The rows among which a header is looked for. Long cells are cut short, as they are no headings. */
    default List<TableRow> firstRows() throws IOException {
        List<TableRow> first = new ArrayList<>();
        int left = 100; // Empty and broken rows count too.
        for (TableRow row; first.size() < 20 && left-- > 0 && (row = next()) != null; ) {
            if (row.filled() > 0) {
                first.add(new TableRow(
                        row.line(),
                        row.cells().stream()
                                .map(cell -> cell.substring(0, Math.min(cell.length(), 500)))
                                .toList()));
            }
        }
        return first;
    }
}
