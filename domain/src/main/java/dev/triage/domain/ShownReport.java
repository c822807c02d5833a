package dev.triage.domain;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * Another report, as a prompt shows it.
 *
 * @param ticket the fields of its reviewed ticket, if it is an example
 */
public record ShownReport(
        long revisionId,
        double score,
        String key,
        boolean closed,
        String title,
        String body,
        Map<String, String> ticket) {
    public static final int BODY_LENGTH = 500;
    private static final int LINE_LENGTH = 200;

    String asCandidate() {
        return "key: " + key + "\nstatus: " + (closed ? "closed" : "open") + "\n" + excerpt();
    }

    /** Its original is left out: that is no lesson, and may be a report that this prompt must not show. */
    String asExample() {
        return excerpt()
                + ticket.entrySet().stream()
                        .filter(field -> !field.getKey().equals(PromptContext.DUPLICATE_OF))
                        .map(field -> "\nticket." + field.getKey() + ": " + oneLine(field.getValue(), LINE_LENGTH))
                        .collect(Collectors.joining());
    }

    private String excerpt() {
        return "title: " + oneLine(title, LINE_LENGTH) + "\ntext: " + oneLine(body, BODY_LENGTH);
    }

    /** On one line, a text cannot pass for a line of ours. */
    private static String oneLine(String text, int length) {
        return text.codePoints()
                .limit(length)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }
}
