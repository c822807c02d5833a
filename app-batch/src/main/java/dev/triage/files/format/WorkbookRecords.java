package dev.triage.files.format;

import dev.triage.files.fields.RawRecord;
import dev.triage.files.format.Columns.Header;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of every visible sheet that has a table of reports. A record's line is its row number. */
final class WorkbookRecords implements Records {
    private static final int LONGEST_HEADING = 500;

    private final ReadableWorkbook workbook;
    private final Iterator<Sheet> sheets;
    private final Columns columns;
    private final Notes notes;
    private final List<String> objections = new ArrayList<>();
    private Iterator<Row> rows = Collections.emptyIterator();
    private @Nullable Table table;

    WorkbookRecords(ReadableWorkbook workbook, Columns columns, Notes notes) {
        this.workbook = workbook;
        this.sheets = workbook.getSheets().iterator();
        this.columns = columns;
        this.notes = notes;
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        try {
            return nextRow();
        } catch (OutOfMemoryError e) {
            // The library sizes a row by its last cell's address, which damage can put millions of columns away.
            throw new Unreadable("is damaged, or too large to read as a workbook; save it as CSV");
        }
    }

    private @Nullable RawRecord nextRow() throws IOException {
        while (true) {
            if (table != null && rows.hasNext()) {
                Row row = rows.next();
                RawRecord record = table.recordOf(row.getRowNum(), cells(row));
                if (record != null) {
                    return record;
                }
            } else if (sheets.hasNext()) {
                open(sheets.next());
            } else if (table == null) {
                throw new Unreadable(objections.stream()
                        .max(Comparator.comparingInt(String::length))
                        .orElse("is empty"));
            } else {
                objections.forEach(objection -> notes.add("sheets with no title or body column skipped"));
                objections.clear();
                return null;
            }
        }
    }

    private void open(Sheet sheet) throws IOException {
        if (sheet.getVisibility() == SheetVisibility.HIDDEN || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN) {
            notes.add("hidden sheets skipped");
            return;
        }
        Header header;
        try (Stream<Row> first = sheet.openStream()) {
            header = columns.headerIn(
                    first.limit(Columns.SEARCHED_ROWS).map(this::headings).toList());
        }
        Optional<String> objection = columns.objectionTo(header);
        if (objection.isEmpty()) {
            table = new Table(header.cells(), notes);
            rows = sheet.openStream().iterator();
            for (int i = 0; i <= header.index() && rows.hasNext(); i++) {
                rows.next();
            }
        } else if (!header.cells().isEmpty()) {
            objections.add(objection.get());
        }
    }

    private List<String> headings(Row row) {
        return cells(row).stream()
                .map(cell -> cell.substring(0, Math.min(cell.length(), LONGEST_HEADING)))
                .toList();
    }

    private List<String> cells(Row row) {
        return row.stream().map(Cells::text).toList();
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
