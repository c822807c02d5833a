package dev.triage.files.format;

import dev.triage.files.fields.BadRecord;
import dev.triage.files.fields.RawRecord;
import dev.triage.files.format.Columns.Header;
import dev.triage.files.format.CsvRows.Row;
import dev.triage.files.source.Notes;
import dev.triage.files.source.Text;
import dev.triage.files.source.Unreadable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with commas, semicolons, tabs or bars: whichever brings out the best header. */
final class CsvRecords implements Records {
    private record Layout(char separator, Header header) {}

    private final Text text;
    private final CsvRows rows;
    private final Table table;
    private final int width;
    private final int lastTextColumn;

    CsvRecords(Text text, Columns columns, Notes notes) throws IOException {
        List<Layout> layouts = new ArrayList<>();
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            layouts.add(new Layout(separator, columns.headerIn(firstRows(text.head(), separator))));
        }
        Layout layout = Collections.max(
                layouts,
                Comparator.<Layout>comparingLong(each -> each.header().known())
                        .thenComparingInt(each -> each.header().cells().size()));
        Optional<String> objection = columns.objectionTo(layout.header());
        if (objection.isPresent()) {
            throw new Unreadable(objection.get());
        }
        List<String> header = layout.header().cells();
        this.text = text;
        this.rows = new CsvRows(text, layout.separator());
        this.table = new Table(header, notes);
        this.width = header.size();
        this.lastTextColumn = IntStream.range(0, width)
                .filter(i -> columns.names().isText(header.get(i)))
                .max()
                .orElse(0);
        for (int i = 0; i <= layout.header().index(); i++) {
            rows.next();
        }
    }

    private static List<List<String>> firstRows(String head, char separator) throws IOException {
        List<List<String>> first = new ArrayList<>();
        CsvRows rows = new CsvRows(Text.of(head), separator);
        for (Row row; first.size() < Columns.SEARCHED_ROWS && (row = rows.next()) != null; ) {
            first.add(row.cells());
        }
        return first;
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
        for (Row row = rows.next(); row != null; row = rows.next()) {
            List<String> cells = row.cells();
            String fault = row.fault();
            if (fault != null) {
                throw new BadRecord(row.line(), fault);
            }
            RawRecord record = table.recordOf(row.line(), cells);
            if (record == null) {
                continue;
            }
            if (cells.size() <= lastTextColumn
                    || (cells.size() > width && Columns.filled(cells.subList(width, cells.size())) > 0)) {
                throw new BadRecord(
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
