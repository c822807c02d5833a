package dev.triage.files.table;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.UnreadableRecordException;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import dev.triage.files.table.CsvRowParser.CsvRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with commas, semicolons, tabs or bars: whichever brings out the best header. */
public final class CsvRecordReader implements RecordReader {

    private record CsvLayout(char separator, TableHeader header) {}

    private final BoundedTextReader text;
    private final CsvRowParser rows;
    private final TableHeader header;
    private final int lastTextColumn;
    private final RecordReader records;

    public CsvRecordReader(BoundedTextReader text, ReadContext context) throws IOException {
        List<CsvLayout> layouts = new ArrayList<>();
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            CsvRowParser head = new CsvRowParser(BoundedTextReader.of(text.head()), separator);
            RowReader first = () -> {
                CsvRow row = head.next();
                return row == null ? null : new TableRow(row.line(), row.cells());
            };
            layouts.add(new CsvLayout(separator, TableHeader.of(first.firstRows(), context.names())));
        }
        CsvLayout layout = Collections.max(
                layouts,
                Comparator.<CsvLayout>comparingLong(each -> each.header().known())
                        .thenComparing(each -> each.header().line() == 1
                                && each.header().cells().size() > 2)
                        .thenComparingInt(each -> each.header().cells().size()));
        this.text = text;
        this.rows = new CsvRowParser(text, layout.separator());
        this.header = layout.header();
        this.lastTextColumn = IntStream.range(0, header.cells().size())
                .filter(i -> context.names().isText(header.cells().get(i)))
                .max()
                .orElse(0);
        this.records = TableRecordReader.open(header, this::nextRow, "", context);
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        return records.next();
    }

    private @Nullable TableRow nextRow() throws IOException {
        CsvRow parsed = rows.next();
        if (parsed == null) {
            return null;
        }
        TableRow row = new TableRow(parsed.line(), parsed.cells());
        String fault = parsed.fault();
        if (row.line() > header.line() && fault != null) {
            throw new UnreadableRecordException(row.line(), fault);
        }
        if (row.line() > header.line() && !header.isForm() && !fits(row)) {
            int cells = row.cells().size();
            throw new UnreadableRecordException(
                    row.line(),
                    "has " + cells + (cells == 1 ? " cell" : " cells") + " where the header has "
                            + header.cells().size() + "; a cell with a separator or a line break in it needs quotes");
        }
        return row;
    }

    private boolean fits(TableRow row) {
        List<String> cells = row.cells();
        int width = header.cells().size();
        boolean misfit = cells.size() <= lastTextColumn
                || (cells.size() > width
                        && !cells.subList(width, cells.size()).stream().allMatch(String::isBlank));
        return !misfit || row.filled() == 0 || TableRecordReader.isTotal(cells);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
