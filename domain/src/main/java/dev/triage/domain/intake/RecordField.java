package dev.triage.domain.intake;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A named value of a record. A nested field's name is a path with dots.
 *
 * @param use what its column was guessed to be, or null if its name decides
 */
public record RecordField(
        String name, String value, @Nullable ColumnUse use) {

    public RecordField(String name, String value) {
        this(name, value, null);
    }

    /** A name without its case, accents, spacing and punctuation, or the wrapping that Jira and Azure DevOps put around it. */
    public static String plainName(String name) {
        StringBuilder plain = new StringBuilder();
        String lower = Normalizer.normalize(name.strip(), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replace("#", "number");
        int start = lower.startsWith("fields.") ? 7 : lower.startsWith("custom field") ? 12 : 0;
        for (int i = start; i < lower.length(); i++) {
            if (Character.isLetterOrDigit(lower.charAt(i)) || lower.charAt(i) == '{') {
                plain.append(lower.charAt(i));
            }
        }
        return plain.toString();
    }
}
