package dev.triage.files.fields;

import dev.triage.files.fields.Fields.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays a record's fields out as the model reads them.
 *
 * @param body what the reporter wrote about the bug
 * @param facts the details that are not comments
 */
record Wording(String body, String facts, String details) {
    private static final List<Role> NARRATIVE =
            Stream.of(Role.values()).filter(Role::isNarrative).toList();
    private static final List<Role> FACTS =
            List.of(Role.PRODUCT, Role.VERSION, Role.ENVIRONMENT, Role.ERROR, Role.NOTES);

    /** Jira's CSV puts the date and the author before a comment. */
    private static final Pattern BYLINE =
            Pattern.compile("^\\d[\\w/.-]{5,11} \\d\\d?:\\d\\d[^;\n]{0,12};[^;\n]{0,128};");

    static Wording of(Fields fields, FieldNames names, RawRecord.Kind kind) {
        String description = description(fields, names);
        List<String> story = new ArrayList<>(description.isEmpty() ? List.of() : List.of(description));
        List<String> titles = fields.texts(Role.TITLE);
        for (int i = 1; i < titles.size(); i++) {
            add(story, Role.TITLE.heading(), titles.get(i));
        }
        for (Role role : NARRATIVE) {
            add(story, role.heading(), String.join("\n", fields.texts(role)));
        }
        List<String> details = new ArrayList<>();
        for (Role role : FACTS) {
            add(details, role.heading(), String.join(role == Role.VERSION ? ", " : "\n", fields.texts(role)));
        }
        if (kind == RawRecord.Kind.DOCUMENT) {
            fields.unknown().stream()
                    .filter(field -> !isWithheld(field.name(), names))
                    .forEach(field -> add(details, Tidy.text(field.name()), Tidy.text(field.value())));
        }
        String facts = String.join("\n\n", details);
        for (String comment : fields.texts(Role.COMMENT)) {
            // GitHub has the number of comments under the same name.
            if (!comment.equals(description) && !comment.chars().allMatch(Character::isDigit)) {
                add(
                        details,
                        Role.COMMENT.heading(),
                        BYLINE.matcher(comment).replaceFirst("").strip());
            }
        }
        return new Wording(String.join("\n\n", story), facts, String.join("\n\n", details));
    }

    private static String description(Fields fields, FieldNames names) {
        List<String> chosen = names.chosen(Role.BODY);
        if (chosen.size() > 1) {
            List<String> parts = new ArrayList<>();
            fields.values(Role.BODY).forEach(value -> add(parts, chosen.get(value.rank()), value.text()));
            return String.join("\n\n", parts);
        }
        List<String> texts = fields.texts(Role.BODY);
        if (opensWithComment(fields)) {
            return fields.values(Role.COMMENT).get(0).text();
        }
        return texts.size() == 1 ? texts.get(0) : String.join("\n\n", texts);
    }

    /** In Bugzilla, whose comments have the role's first name, the first comment is the report. */
    static boolean opensWithComment(Fields fields) {
        List<Value> comments = fields.values(Role.COMMENT);
        return !fields.has(Role.BODY) && !comments.isEmpty() && comments.get(0).rank() == 0;
    }

    private static boolean isWithheld(String name, FieldNames names) {
        FieldNames.Meaning parent = names.meaningOf(name.substring(0, Math.max(0, name.indexOf('.'))));
        return parent != null && parent.role() == Role.WITHHELD;
    }

    private static void add(List<String> parts, String heading, String text) {
        if (!text.isEmpty()) {
            parts.add(heading + (text.indexOf('\n') < 0 ? ": " : ":\n") + text);
        }
    }
}
