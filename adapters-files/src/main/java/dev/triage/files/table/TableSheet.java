package dev.triage.files.table;

import java.io.IOException;
import java.util.List;

/** One table of a file that may have several. */
public record TableSheet(String name, boolean hidden, RowOpener rows) {

    /** Starts at the first row, each time that it is called. */
    @FunctionalInterface
    public interface RowOpener {
        RowReader open() throws IOException;
    }

    public static TableSheet of(List<TableRow> rows) {
        return new TableSheet("", false, () -> RowReader.of(rows.iterator()));
    }
}
