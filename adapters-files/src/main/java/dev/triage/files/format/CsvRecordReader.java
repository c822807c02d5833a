package dev.triage.files.format;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.format.CsvRowParser.CsvRow;
import dev.triage.files.format.HeaderFinder.HeaderRow;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.io.UnreadableRecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with commas, semicolons, tabs or bars: whichever brings out the best header. */
final class CsvRecordReader implements RecordReader {
    private record CsvLayout(char separator, HeaderRow header) {}

    private final BoundedTextReader text;
    private final CsvRowParser rows;
    private final TableRowMapper table;
    private final int width;
    private final int lastTextColumn;

    CsvRecordReader(BoundedTextReader text, HeaderFinder headers, IntakeNotes notes) throws IOException {
        List<CsvLayout> layouts = new ArrayList<>();
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            layouts.add(new CsvLayout(separator, headers.findIn(firstRows(text.head(), separator))));
        }
        CsvLayout layout = Collections.max(
                layouts,
                Comparator.<CsvLayout>comparingLong(each -> each.header().known())
                        .thenComparingInt(each -> each.header().cells().size()));
        Optional<UnreadableFileException> objection = headers.objectionTo(layout.header());
        if (objection.isPresent()) {
            throw objection.get();
        }
        List<String> header = layout.header().cells();
        this.text = text;
        this.rows = new CsvRowParser(text, layout.separator());
        this.table = new TableRowMapper(header, notes);
        this.width = header.size();
        this.lastTextColumn = IntStream.range(0, width)
                .filter(i -> headers.names().isText(header.get(i)))
                .max()
                .orElse(0);
        for (int i = 0; i <= layout.header().index(); i++) {
            rows.next();
        }
    }

    private static List<List<String>> firstRows(String head, char separator) throws IOException {
        List<List<String>> first = new ArrayList<>();
        CsvRowParser rows = new CsvRowParser(BoundedTextReader.of(head), separator);
        for (CsvRow row; first.size() < HeaderFinder.SEARCHED_ROWS && (row = rows.next()) != null; ) {
            first.add(row.cells());
        }
        return first;
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        for (CsvRow row = rows.next(); row != null; row = rows.next()) {
            List<String> cells = row.cells();
            String fault = row.fault();
            if (fault != null) {
                throw new UnreadableRecordException(row.line(), fault);
            }
            SourceRecord record = table.recordOf(row.line(), cells);
            if (record == null) {
                continue;
            }
            if (cells.size() <= lastTextColumn
                    || (cells.size() > width && HeaderFinder.filled(cells.subList(width, cells.size())) > 0)) {
                throw new UnreadableRecordException(
                        row.line(),
                        "has " + cells.size() + (cells.size() == 1 ? " cell" : " cells") + " where the header has "
                                + width + "; a cell with a separator or a line break in it needs quotes");
            }
            return record;
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
