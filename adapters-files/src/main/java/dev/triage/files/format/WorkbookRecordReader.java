package dev.triage.files.format;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.format.HeaderFinder.HeaderRow;
import dev.triage.files.io.UnreadableFileException;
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
final class WorkbookRecordReader implements RecordReader {
    private static final int LONGEST_HEADING = 500;

    private final ReadableWorkbook workbook;
    private final Iterator<Sheet> sheets;
    private final HeaderFinder headers;
    private final IntakeNotes notes;
    private final List<UnreadableFileException> objections = new ArrayList<>();
    private Iterator<Row> rows = Collections.emptyIterator();
    private @Nullable TableRowMapper table;

    WorkbookRecordReader(ReadableWorkbook workbook, HeaderFinder headers, IntakeNotes notes) {
        this.workbook = workbook;
        this.sheets = workbook.getSheets().iterator();
        this.headers = headers;
        this.notes = notes;
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        try {
            return nextRow();
        } catch (OutOfMemoryError e) {
            // The library sizes a row by its last cell's address, which damage can put millions of columns away.
            throw new UnreadableFileException("is damaged, or too large to read as a workbook; save it as CSV");
        }
    }

    private @Nullable SourceRecord nextRow() throws IOException {
        while (true) {
            if (table != null && rows.hasNext()) {
                Row row = rows.next();
                SourceRecord record = table.recordOf(row.getRowNum(), cells(row));
                if (record != null) {
                    return record;
                }
            } else if (sheets.hasNext()) {
                open(sheets.next());
            } else if (table == null) {
                throw objections.stream()
                        .max(Comparator.comparingInt(
                                objection -> objection.reason().length()))
                        .orElseGet(() -> new UnreadableFileException("is empty"));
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
        HeaderRow header;
        try (Stream<Row> first = sheet.openStream()) {
            header = headers.findIn(
                    first.limit(HeaderFinder.SEARCHED_ROWS).map(this::headings).toList());
        }
        Optional<UnreadableFileException> objection = headers.objectionTo(header);
        if (objection.isEmpty()) {
            table = new TableRowMapper(header.cells(), notes);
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
        return row.stream().map(WorkbookCellText::text).toList();
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
