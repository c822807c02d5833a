package dev.triage.domain.intake.rules;

import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.UnmaskedText;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Splits a report's text by column, so that an edit can be told from a column that appears or vanishes. */
final class TextParts {
    private static final Set<FieldRole> SENT = EnumSet.range(FieldRole.TITLE, FieldRole.COMMENT);

    /** Naming other columns for the body changes the text, as the user wants it to. */
    private static final String CHOICE = "chosen";

    private TextParts() {}

    static UnmaskedText of(String title, ReportTextBuilder text, FieldsByRole fields, FieldNameMatcher names) {
        Map<String, String> parts = new HashMap<>();
        String description = ReportTextBuilder.description(fields, names);
        List<String> comments = ReportTextBuilder.comments(fields, description);
        for (FieldRole role : SENT) {
            if (!fields.has(role) || role == FieldRole.BODY || role == FieldRole.COMMENT) {
                continue;
            }
            if (role.heading().isEmpty()) { // Such columns are sent under their own headers.
                fields.values(role)
                        .forEach(value -> parts.merge(
                                RecordField.plainName(value.name()) + "0",
                                value.text(),
                                (one, other) -> (one + "\n" + other).strip()));
            } else {
                parts.put(
                        role.name().toLowerCase(Locale.ROOT),
                        role == FieldRole.TITLE ? fields.first(role) : String.join("\n", fields.texts(role)));
            }
        }
        if (fields.has(FieldRole.BODY) || ReportTextBuilder.opensWithComment(fields)) {
            parts.put(UnmaskedText.DESCRIPTION, description);
        }
        if (fields.has(FieldRole.COMMENT) && !(comments.isEmpty() && countsComments(fields))) {
            parts.put(UnmaskedText.COMMENTS, String.join("\0", comments));
        }
        parts.put(CHOICE, String.join("\0", names.chosen(FieldRole.BODY)));
        return new UnmaskedText(title, text.body(), parts, comments);
    }

    /** GitHub's list of issues gives only their number. */
    private static boolean countsComments(FieldsByRole fields) {
        return fields.texts(FieldRole.COMMENT).stream().anyMatch(text -> text.matches("[1-9]\\d*+"));
    }
}
