package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One row, object or message as its source found it. Nothing in it is masked yet.
 *
 * @param line where it starts in its file, or 0
 * @param fields in the source's order; a name may repeat
 */
public record SourceRecord(long line, List<RecordField> fields, RecordShape shape, RecordOrigin origin)
        implements SourceItem {
    /** The most characters in one record. It allows for escapes, which take up to six characters each. */
    public static final int MAX_LENGTH = 6 * ReportText.MAX_LENGTH;

    public static final String TOO_LARGE =
            "is too large: a report may have " + ReportText.MAX_LENGTH / 1_000_000 + " million characters";

    public SourceRecord(long line, List<RecordField> fields, RecordShape shape) {
        this(line, fields, shape, RecordOrigin.UNKNOWN);
    }

    public static SourceRecord of(String id, String title, String body) {
        return of(Map.of("id", id, "title", title, "body", body));
    }

    /** Any fields, named as an export's columns are: {@code id}, {@code title}, {@code steps}, {@code url} and so on. */
    public static SourceRecord of(Map<String, String> fields) {
        List<RecordField> byName = fields.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(field -> new RecordField(field.getKey(), field.getValue()))
                .toList();
        return new SourceRecord(0, byName, RecordShape.LISTED);
    }

    public SourceRecord from(RecordOrigin origin) {
        return new SourceRecord(line, fields, shape, origin);
    }

    /** The first value under a name, in any letter case and spacing. */
    public Optional<String> get(String name) {
        String wanted = RecordField.plainName(name);
        return fields.stream()
                .filter(field -> RecordField.plainName(field.name()).equals(wanted))
                .map(RecordField::value)
                .findFirst();
    }
}
