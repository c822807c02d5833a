package dev.triage.domain.intake;

import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;
import java.util.HashMap;
import java.util.Map;

/**
 * Stands for a text when texts are compared, so that the text itself is not needed. What is blank is zero.
 *
 * @param title like {@code body} and {@code details}, of the masked text
 * @param parts of each column before masking. Release 0.1 kept none
 */
public record TextFingerprint(long title, long body, long details, Map<String, Long> parts) {

    public static TextFingerprint of(ReportText text, UnmaskedText unmasked) {
        long title = digest(text.title());
        long body = digest(text.body());
        Map<String, Long> parts = new HashMap<>();
        unmasked.parts()
                .forEach((name, part) -> parts.put(
                        name, part.equals(text.title()) ? title : part.equals(text.body()) ? body : digest(part)));
        return new TextFingerprint(title, body, digest(text.details()), parts);
    }

    public static long digest(String part) {
        return part.isBlank() ? 0 : TextDigest.of(part);
    }

    /** Zero for a column that is empty or absent. */
    public long part(String name) {
        return parts.getOrDefault(name, 0L);
    }

    /** Whether the model would get the same words. */
    public boolean readsAs(TextFingerprint other) {
        return title == other.title && body == other.body && details == other.details;
    }
}
