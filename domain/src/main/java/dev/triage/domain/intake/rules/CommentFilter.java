package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceComment.CommentKind;
import dev.triage.domain.intake.SourceRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the comments that are not read out of a record: those of bots, system notes, and internal or restricted ones. */
final class CommentFilter {

    /** The start of the names of a comment's fields, where comments are a list of objects. */
    private static final Pattern LIST = Pattern.compile(
            "(?:fields\\.comment\\.comments|comments|notes|journals|long_desc)\\.(?:nodes\\.|edges\\.node\\.)?+");

    private CommentFilter() {}

    static SourceRecord apply(SourceRecord record) {
        List<RecordField> fields = record.fields();
        List<RecordField> kept = null;
        for (int start = 0; start < fields.size(); ) {
            String list = listOf(fields.get(start).name());
            int end = list.isEmpty() ? start + 1 : endOfComment(fields, start, list);
            List<RecordField> comment = fields.subList(start, end);
            if (!list.isEmpty() && isNotRead(comment, list) && !opensBugzillaReport(fields, start, comment)) {
                kept = kept == null ? new ArrayList<>(fields.subList(0, start)) : kept;
                kept.add(new RecordField("comment", ""));
            } else if (kept != null) {
                kept.addAll(comment);
            }
            start = end;
        }
        return kept == null ? record : record.withFields(kept);
    }

    private static String listOf(String name) {
        if (name.indexOf('.') < 0 || "fcnjl".indexOf(name.charAt(0)) < 0) {
            return "";
        }
        Matcher list = LIST.matcher(name);
        return list.lookingAt() ? list.group() : "";
    }

    /** Nothing marks an object's end in a flat record, but the next object of a list starts with the same name. */
    private static int endOfComment(List<RecordField> fields, int start, String list) {
        int end = start + 1;
        while (end < fields.size()
                && fields.get(end).name().startsWith(list)
                && !fields.get(end).name().equals(fields.get(start).name())) {
            end++;
        }
        return end;
    }

    private static boolean isNotRead(List<RecordField> comment, String list) {
        return CommentMarks.kindOf(comment.stream()
                        .map(field -> new RecordField(field.name().substring(list.length()), field.value()))
                        .toList())
                != CommentKind.PERSON;
    }

    /** There the first comment is the report itself, whoever wrote it. */
    private static boolean opensBugzillaReport(List<RecordField> fields, int start, List<RecordField> comment) {
        Predicate<RecordField> isText = field -> field.name().equals("comments.text");
        return comment.stream().anyMatch(isText)
                && fields.subList(0, start).stream().noneMatch(isText);
    }
}
