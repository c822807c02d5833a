package dev.triage.files.table;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.layout.ValueKind;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.FieldRole;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.record.RecordReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Forms, which have a label and its value on each row. The next form starts where an id, a title or a body comes again. */
final class FormRecordReader implements RecordReader {
    private static final Set<FieldRole> ONE_IN_A_FORM = Set.of(FieldRole.ID, FieldRole.TITLE, FieldRole.BODY);

    private final int labelColumn;
    private final RowReader rows;
    private final FieldNameMatcher names;
    private String id;
    private @Nullable TableRow held;

    FormRecordReader(int labelColumn, RowReader rows, String id, FieldNameMatcher names) {
        this.labelColumn = labelColumn;
        this.rows = rows;
        this.id = id;
        this.names = names;
    }

    @Override
    public @Nullable SourceRecord next() throws IOException {
        List<RecordField> fields = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        long line = 0;
        long length = 0;
        TableRow row = held == null ? rows.next() : held;
        for (; row != null && !startsAnother(row, fields, seen); row = rows.next()) {
            line = fields.isEmpty() ? row.line() : line;
            add(row, fields);
            length += row.cells().stream().mapToLong(String::length).sum();
            if (fields.size() > ReadLimits.RECORD_VALUES || length > ReadLimits.RECORD_LENGTH) {
                throw UnreadableFileException.fromHereOn(line, ReadLimits.TOO_LARGE);
            }
        }
        held = row;
        if (fields.isEmpty()) {
            return null;
        }
        if (!id.isEmpty() && fields.stream().noneMatch(field -> names.roleOf(field) == FieldRole.ID)) {
            fields.add(new RecordField("id", id));
        }
        id = "";
        return new SourceRecord(line, fields, RecordShape.LISTED);
    }

    private boolean startsAnother(TableRow row, List<RecordField> fields, Set<String> seen) {
        String label = label(row.cell(labelColumn));
        boolean opens = !fields.isEmpty() && fields.get(0).name().equals(label);
        return opens || (names.roleOf(label).filter(ONE_IN_A_FORM::contains).isPresent() && !seen.add(label));
    }

    private void add(TableRow row, List<RecordField> fields) {
        String label = label(row.cell(labelColumn));
        List<String> values = row.filledAfter(labelColumn);
        String above = fields.isEmpty() ? "" : fields.get(fields.size() - 1).name();
        if (label.isEmpty() || ValueKind.NUMBER.fits(label)) {
            if (!above.isEmpty()) {
                fields.add(new RecordField(above, String.join(" ", values)));
            }
        } else if (values.isEmpty() && !isLabel(row.cell(labelColumn), names)) {
            // A text may stand below its label. Any other lone cell is a heading.
            if (names.isText(above)
                    && (label.contains(" ")
                            || fields.get(fields.size() - 1).value().isEmpty())) {
                fields.add(new RecordField(above, row.cell(labelColumn)));
            }
        } else {
            fields.add(new RecordField(label, values.isEmpty() ? "" : values.get(0)));
            for (String cell : values.subList(Math.min(1, values.size()), values.size())) {
                boolean another = isLabel(cell, names);
                label = another ? label(cell) : label;
                fields.add(new RecordField(label, another ? "" : cell));
            }
        }
    }

    static boolean isLabel(String cell, FieldNameMatcher names) {
        return names.isKnown(cell) || cell.strip().endsWith(":");
    }

    private static String label(String cell) {
        String label = cell.strip();
        return label.endsWith(":") ? label.substring(0, label.length() - 1) : label;
    }
}
