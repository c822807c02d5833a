package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.rules.FieldsByRole.RankedField;
import dev.triage.domain.tracker.Markup;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lays a record's fields out as the model reads them.
 *
 * @param body what the reporter wrote about the bug
 * @param facts the details that are not comments
 */
record ReportTextBuilder(String body, String facts, String details) {
    private static final List<FieldRole> NARRATIVE =
            Stream.of(FieldRole.values()).filter(FieldRole::isNarrative).toList();
    private static final List<FieldRole> FACTS =
            List.of(FieldRole.PRODUCT, FieldRole.VERSION, FieldRole.ENVIRONMENT, FieldRole.ERROR, FieldRole.NOTES);

    /** Jira's CSV puts the date and the author before a comment. */
    private static final Pattern BYLINE =
            Pattern.compile("^\\d[\\w/.-]{5,11} \\d\\d?:\\d\\d[^;\n]{0,12};[^;\n]{0,128};");

    static ReportTextBuilder of(FieldsByRole fields, FieldNameMatcher names, RecordShape kind) {
        String description = description(fields, names);
        List<String> body = new ArrayList<>(description.isEmpty() ? List.of() : List.of(description));
        List<String> titles = fields.texts(FieldRole.TITLE);
        for (int i = 1; i < titles.size(); i++) {
            add(body, FieldRole.TITLE.heading(), titles.get(i));
        }
        for (FieldRole role : NARRATIVE) {
            add(body, role.heading(), String.join("\n", fields.texts(role)));
        }
        addUnderTheirHeaders(body, fields.values(FieldRole.OTHER_TEXT));
        List<String> details = new ArrayList<>();
        for (FieldRole role : FACTS) {
            add(details, role.heading(), String.join(role == FieldRole.VERSION ? ", " : "\n", fields.texts(role)));
        }
        addUnderTheirHeaders(details, fields.values(FieldRole.OTHER_DETAIL));
        if (kind == RecordShape.DOCUMENT) {
            fields.unknown().stream()
                    .filter(field -> !isWithheld(field.name(), names))
                    .forEach(field -> add(
                            details, TextNormalizer.normalize(field.name()), TextNormalizer.normalize(field.value())));
        }
        String facts = String.join("\n\n", details);
        comments(fields, description).forEach(comment -> add(details, FieldRole.COMMENT.heading(), comment));
        return new ReportTextBuilder(String.join("\n\n", body), facts, String.join("\n\n", details));
    }

    static List<String> comments(FieldsByRole fields, String description) {
        return fields.texts(FieldRole.COMMENT).stream()
                // GitHub has the number of comments under the same name.
                .filter(comment ->
                        !comment.equals(description) && !comment.chars().allMatch(Character::isDigit))
                .map(comment -> BYLINE.matcher(comment).replaceFirst("").strip())
                .filter(comment -> !comment.isEmpty() && !Markup.isSigned(comment))
                .toList();
    }

    static String description(FieldsByRole fields, FieldNameMatcher names) {
        List<String> chosen = names.chosen(FieldRole.BODY);
        if (chosen.size() > 1) {
            List<String> parts = new ArrayList<>();
            fields.values(FieldRole.BODY).forEach(value -> add(parts, chosen.get(value.rank()), value.text()));
            return String.join("\n\n", parts);
        }
        List<String> texts = fields.texts(FieldRole.BODY);
        if (opensWithComment(fields)) {
            return fields.values(FieldRole.COMMENT).get(0).text();
        }
        return texts.size() == 1 ? texts.get(0) : String.join("\n\n", texts);
    }

    /** In Bugzilla, whose comments have the role's first name, the first comment is the report. */
    static boolean opensWithComment(FieldsByRole fields) {
        List<RankedField> comments = fields.values(FieldRole.COMMENT);
        return !fields.has(FieldRole.BODY)
                && !comments.isEmpty()
                && comments.get(0).rank() == 0;
    }

    private static boolean isWithheld(String name, FieldNameMatcher names) {
        FieldNameMatcher.FieldMeaning parent = names.meaningOf(name.substring(0, Math.max(0, name.indexOf('.'))));
        return parent != null && parent.role() == FieldRole.WITHHELD;
    }

    /** By name, so that the order of the columns does not matter. */
    private static void addUnderTheirHeaders(List<String> parts, List<RankedField> values) {
        Map<String, Set<String>> byHeader = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (RankedField value : values) {
            if (!value.text().isEmpty()) {
                byHeader.computeIfAbsent(
                                TextNormalizer.normalize(value.name()).replaceFirst("^fields\\.|:$", ""),
                                first -> new LinkedHashSet<>())
                        .add(value.text());
            }
        }
        byHeader.forEach((header, texts) -> add(parts, header, String.join("\n", texts)));
    }

    private static void add(List<String> parts, String heading, String text) {
        if (!text.isEmpty()) {
            parts.add(heading + (text.indexOf('\n') < 0 ? ": " : ":\n") + text);
        }
    }
}
