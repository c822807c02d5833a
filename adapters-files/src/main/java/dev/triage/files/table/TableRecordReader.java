package dev.triage.files.table;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.files.record.LayoutReader;
import dev.triage.files.record.ReadContext;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes records of the rows below a header, but for empty rows, the header again, and totals. */
final class TableRecordReader implements RecordReader {
    private static final Pattern FIGURE = Pattern.compile("[\\d.,\\s-]*+");

    private final TableHeader header;
    private final List<String> columns;
    private final RowReader rows;
    private final IntakeNotes notes;

    private TableRecordReader(TableHeader header, RowReader rows, IntakeNotes notes) {
        this.header = header;
        this.columns = header.columns();
        this.rows = rows;
        this.notes = notes;
    }

    /** The reports of a table or a form. A form that has no id takes the one given, unless that is empty. */
    static RecordReader open(TableHeader header, RowReader rows, String formId, ReadContext context)
            throws IOException {
        if (header.transposed()) {
            List<TableRow> turned = TransposedTable.turned(rows, header.labelColumn());
            TableRow names = turned.get(0);
            return open(
                    new TableHeader(names.line(), names.cells(), header.known()),
                    RowReader.of(turned.iterator()),
                    "",
                    context);
        }
        if (context.layouts() != null) {
            header.check(context.names());
        }
        return header.isForm()
                ? LayoutReader.ofObjects(
                        new FormRecordReader(header.labelColumn(), rows, formId, context.names()), context)
                : LayoutReader.ofRows(new TableRecordReader(header, rows, context.notes()), context);
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        for (TableRow row = rows.next(); row != null; row = rows.next()) {
            if (row.line() <= header.line() || row.cells().stream().allMatch(String::isBlank) || repeatsHeader(row)) {
                continue;
            }
            if (isTotal(row.cells())) {
                notes.add("rows of totals skipped");
                continue;
            }
            List<RecordField> fields = new ArrayList<>(columns.size());
            for (int i = 0; i < Math.max(columns.size(), row.cells().size()); i++) {
                if (i < columns.size() || !row.cell(i).isBlank()) {
                    fields.add(new RecordField(i < columns.size() ? columns.get(i) : "Column " + (i + 1), row.cell(i)));
                }
            }
            return new SourceRecord(row.line(), fields, RecordShape.LISTED);
        }
        return null;
    }

    static boolean isTotal(List<String> cells) {
        return cells.size() > 1
                && cells.get(0).strip().equalsIgnoreCase("total")
                && cells.stream().skip(1).allMatch(FIGURE.asMatchPredicate());
    }

    private boolean repeatsHeader(TableRow row) {
        for (int i = 0; i < columns.size(); i++) {
            // Files that were joined bring their byte order marks along.
            if (!row.cell(i)
                    .replace("\ufeff", "")
                    .strip()
                    .equals(header.cells().get(i).strip())) {
                return false;
            }
        }
        return true;
    }
}
