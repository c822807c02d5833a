package dev.triage.files.format;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes records of the rows below a header. */
final class TableRowMapper {
    private static final Pattern FIGURE = Pattern.compile("[\\d.,\\s-]*+");

    private final List<String> header;
    private final IntakeNotes notes;

    TableRowMapper(List<String> header, IntakeNotes notes) {
        this.header = header.stream().map(String::strip).toList();
        this.notes = notes;
    }

    /** The row's record, or null for a row that holds none: empty, the header again, or totals. */
    @Nullable
    SourceRecord recordOf(long line, List<String> cells) {
        if (cells.stream().allMatch(String::isBlank) || repeatsHeader(cells)) {
            return null;
        }
        if (cells.size() > 1
                && cells.get(0).strip().equalsIgnoreCase("total")
                && cells.stream().skip(1).allMatch(FIGURE.asMatchPredicate())) {
            notes.add("rows of totals skipped");
            return null;
        }
        List<RecordField> fields = new ArrayList<>(header.size());
        for (int i = 0; i < header.size(); i++) {
            fields.add(new RecordField(header.get(i), i < cells.size() ? cells.get(i) : ""));
        }
        return new SourceRecord(line, fields, RecordShape.LISTED);
    }

    private boolean repeatsHeader(List<String> cells) {
        for (int i = 0; i < header.size(); i++) {
            // Files that were joined bring their byte order marks along.
            if (i >= cells.size() || !cells.get(i).replace("\ufeff", "").strip().equals(header.get(i))) {
                return false;
            }
        }
        return true;
    }
}
