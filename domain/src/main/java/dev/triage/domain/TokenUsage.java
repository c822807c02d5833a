package dev.triage.domain;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that a call was billed for.
 *
 * @param inputTokens those that the cache had no part in
 * @param quotedCost the backend's own figure in US dollars, given only when another model served part of the call
 */
public record TokenUsage(
        long inputTokens,
        long outputTokens,
        long cacheWriteTokens,
        long cacheReadTokens,
        @Nullable BigDecimal quotedCost) {
    public static final TokenUsage NONE = of(0, 0);

    public static TokenUsage of(long inputTokens, long outputTokens) {
        return new TokenUsage(inputTokens, outputTokens, 0, 0, null);
    }

    public long promptTokens() {
        return inputTokens + cacheWriteTokens + cacheReadTokens;
    }
}
