package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One row, object or message as its source found it. Nothing in it is masked yet.
 *
 * @param line where it starts in its file, or 0
 * @param fields in the source's order; a name may repeat
 * @param facts what the source says outright; the rest is looked for in the fields
 */
public record SourceRecord(
        long line, List<RecordField> fields, RecordShape shape, RecordOrigin origin, TrackerFacts facts)
        implements SourceItem {
    /** The most characters in one record. It allows for escapes, which take up to six characters each. */
    public static final int MAX_LENGTH = 6 * ReportText.MAX_LENGTH;

    public static final String TOO_LARGE =
            "is too large: a report may have " + ReportText.MAX_LENGTH / 1_000_000 + " million characters";

    public SourceRecord(long line, List<RecordField> fields, RecordShape shape, RecordOrigin origin) {
        this(line, fields, shape, origin, TrackerFacts.NONE);
    }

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
        return new SourceRecord(line, fields, shape, origin, facts);
    }

    public SourceRecord withFields(List<RecordField> fields) {
        return new SourceRecord(line, fields, shape, origin, facts);
    }

    public SourceRecord with(TrackerFacts facts) {
        return new SourceRecord(line, fields, shape, origin, facts);
    }

    /** Adds all of a report's comments, oldest first. Give an empty list too, so that the first comment is seen to be new. */
    public SourceRecord withComments(List<SourceComment> comments) {
        List<RecordField> all = new ArrayList<>(fields);
        all.add(new RecordField("comment", ""));
        comments.stream()
                .filter(comment -> comment.kind() == SourceComment.CommentKind.PERSON)
                .forEach(comment -> all.add(new RecordField("comment", comment.text())));
        return new SourceRecord(line, all, shape, origin, facts);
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
