package dev.triage.domain.cost;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;

/** How large a call is, before it is made: the bytes of its whole prompt, and its token cap. */
public record CallSize(long bytes, int maxTokens) {
    /** What the service adds around a prompt, in its own words about the schema. */
    private static final int FRAMING_TOKENS = 500;

    private static final double BYTES_A_TOKEN = 2.5;

    /** A ticket, and a little thinking, which is billed as output too. */
    private static final int TYPICAL_OUTPUT_TOKENS = 400;

    public static CallSize of(Task task, Request request) {
        String schema = task.schema() + (task.asksForDuplicate() ? Task.DUPLICATE_OF_SCHEMA : "");
        return new CallSize(
                bytesOf(task.instructions()) + bytesOf(schema) + bytesOf(request.prompt()), request.maxTokens());
    }

    /** No token is shorter than a byte. */
    public TokenUsage atMost() {
        return TokenUsage.of(bytes + FRAMING_TOKENS, maxTokens);
    }

    public TokenUsage typical() {
        return TokenUsage.of(Math.round(bytes / BYTES_A_TOKEN), TYPICAL_OUTPUT_TOKENS);
    }

    private static long bytesOf(String text) {
        return text.getBytes(UTF_8).length;
    }
}
