package dev.triage.domain.intake;

import java.util.Locale;

/** A named value of a record. A nested field's name is a path with dots. */
public record RecordField(String name, String value) {

    /** A name without its case, spacing and punctuation, or the wrapping that Jira and Azure DevOps put around it. */
    public static String plainName(String name) {
        StringBuilder plain = new StringBuilder();
        String lower = name.strip().toLowerCase(Locale.ROOT).replace("#", "number");
        int start = lower.startsWith("fields.") ? 7 : lower.startsWith("custom field") ? 12 : 0;
        for (int i = start; i < lower.length(); i++) {
            if (Character.isLetterOrDigit(lower.charAt(i)) || lower.charAt(i) == '{') {
                plain.append(lower.charAt(i));
            }
        }
        return plain.toString();
    }
}
