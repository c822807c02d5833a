package dev.triage.files.format;

import dev.triage.files.fields.RawRecord;
import dev.triage.files.fields.RawRecord.Field;
import dev.triage.files.source.Notes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes records of the rows below a header. */
final class Table {
    private static final Pattern FIGURE = Pattern.compile("[\\d.,\\s-]*+");

    private final List<String> header;
    private final Notes notes;

    Table(List<String> header, Notes notes) {
        this.header = header.stream().map(String::strip).toList();
        this.notes = notes;
    }

    /** The row's record, or null for a row that holds none: empty, the header again, or totals. */
    @Nullable
    RawRecord recordOf(long line, List<String> cells) {
        if (cells.stream().allMatch(String::isBlank) || repeatsHeader(cells)) {
            return null;
        }
        if (cells.size() > 1
                && cells.get(0).strip().equalsIgnoreCase("total")
                && cells.stream().skip(1).allMatch(FIGURE.asMatchPredicate())) {
            notes.add("rows of totals skipped");
            return null;
        }
        List<Field> fields = new ArrayList<>(header.size());
        for (int i = 0; i < header.size(); i++) {
            fields.add(new Field(header.get(i), i < cells.size() ? cells.get(i) : ""));
        }
        return new RawRecord(line, fields, RawRecord.Kind.LISTED);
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
