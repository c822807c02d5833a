package dev.triage.files.tree;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceComment;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.CommentMarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes a report's comments out of its tree, where each still stands with its author and its marks. */
final class TreeComments {
    private static final List<String> LISTS = List.of("comments", "notes", "journals");
    private static final List<String> WRAPPERS = List.of("nodes", "edges", "comment", "comments", "journal");
    private static final List<String> TEXTS =
            List.of("body", "text", "content", "content.raw", "notes", "note", "comment", "message", "data.text");

    private TreeComments() {}

    /** The report's record, with its own comments and any that were listed apart from it. */
    static SourceRecord record(
            Map<?, ?> report, long line, RecordShape shape, @Nullable List<SourceComment> listedApart) {
        List<SourceComment> comments = listedApart == null ? null : new ArrayList<>(listedApart);
        List<RecordField> opening = List.of();
        Map<?, ?> holder =
                report.get("fields") instanceof Map<?, ?> fields && fields.get("comment") instanceof Map<?, ?> jira
                        ? jira
                        : report;
        for (String name : LISTS) {
            List<Map<?, ?>> items = itemsOf(holder.get(name));
            if (items == null) {
                continue;
            }
            holder.remove(name);
            // In Bugzilla the first comment is the report, and the rules know it by this name.
            if (name.equals("comments")
                    && !items.isEmpty()
                    && items.get(0).get("text") instanceof String first
                    && !report.containsKey("description")) {
                opening = List.of(new RecordField("comments.text", first));
                items.remove(0);
            }
            comments = comments == null ? new ArrayList<>() : comments;
            items.stream()
                    .flatMap(item -> of(JsonFlattener.flat(item)).stream())
                    .forEach(comments::add);
        }
        List<RecordField> fields = JsonFlattener.flat(report);
        fields.addAll(opening);
        SourceRecord record = new SourceRecord(line, fields, shape);
        return comments == null ? record : record.withComments(comments);
    }

    static Optional<SourceComment> of(List<RecordField> fields) {
        return first(fields, TEXTS).map(text -> new SourceComment(text, CommentMarks.kindOf(fields)));
    }

    static Optional<String> first(List<RecordField> fields, List<String> names) {
        for (String name : names) {
            for (RecordField field : fields) {
                if (field.name().equalsIgnoreCase(name) && !field.value().isEmpty()) {
                    return Optional.of(field.value());
                }
            }
        }
        return Optional.empty();
    }

    /** Null for anything but a list of objects, such as a count or a list of strings. */
    private static @Nullable List<Map<?, ?>> itemsOf(@Nullable Object value) {
        if (value instanceof Map<?, ?> wrapper) {
            return WRAPPERS.stream()
                    .map(wrapper::get)
                    .filter(inner -> inner instanceof List || inner instanceof Map)
                    .findFirst()
                    .map(RecordSearch::objectsIn)
                    .orElse(null);
        }
        return value instanceof List<?> items && items.stream().allMatch(Map.class::isInstance)
                ? RecordSearch.objectsIn(items)
                : null;
    }
}
