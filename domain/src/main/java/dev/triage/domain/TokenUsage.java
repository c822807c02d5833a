package dev.triage.domain;

import java.math.BigDecimal;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The tokens that a call used, and how they are billed.
 *
 * @param inputTokens those that the cache had no part in
 * @param quotedCost the backend's own figure in US dollars, given only when another model served part of the call
 * @param longestPrompt decides the long-prompt rate. It is less than all the prompt tokens if the call made several requests
 */
public record TokenUsage(
        long inputTokens,
        long outputTokens,
        long cacheWriteTokens,
        long cacheReadTokens,
        @Nullable BigDecimal quotedCost,
        long longestPrompt,
        Rate rate) {
    public static final TokenUsage NONE = of(0, 0);

    /** Far above any context window. */
    private static final long MOST_TOKENS = 1_000_000_000;

    /** A category that is not known here counts as billed. */
    private static final Set<String> FREE_REFUSALS = Set.of("cyber", "cryptanalysis", "general_harms");

    public enum Rate {
        LIST,
        /** Served within one region or geography, which costs a tenth more. */
        REGIONAL,
        FREE
    }

    /** Of one request, at the list price. */
    public TokenUsage(long input, long output, long cacheWrite, long cacheRead, @Nullable BigDecimal quotedCost) {
        this(input, output, cacheWrite, cacheRead, quotedCost, input + cacheWrite + cacheRead, Rate.LIST);
    }

    public static TokenUsage of(long inputTokens, long outputTokens) {
        return new TokenUsage(inputTokens, outputTokens, 0, 0, null);
    }

    public long promptTokens() {
        return inputTokens + cacheWriteTokens + cacheReadTokens;
    }

    /** False if a count is negative or absurd, as some gateways report what they do not know. */
    public boolean plausible() {
        return LongStream.of(inputTokens, outputTokens, cacheWriteTokens, cacheReadTokens)
                .allMatch(tokens -> tokens >= 0 && tokens <= MOST_TOKENS);
    }

    public TokenUsage withLongestPrompt(long tokens) {
        return new TokenUsage(inputTokens, outputTokens, cacheWriteTokens, cacheReadTokens, quotedCost, tokens, rate);
    }

    public TokenUsage atListRate() {
        return at(Rate.LIST);
    }

    public TokenUsage regional() {
        return rate == Rate.LIST && !equals(NONE) ? at(Rate.REGIONAL) : this;
    }

    /** The API reports the tokens of such a refusal whether or not it bills them. The category is null if it gave none. */
    public TokenUsage refusedBeforeOutput(@Nullable String category) {
        return category == null || FREE_REFUSALS.contains(category) ? at(Rate.FREE) : this;
    }

    private TokenUsage at(Rate other) {
        return new TokenUsage(
                inputTokens, outputTokens, cacheWriteTokens, cacheReadTokens, quotedCost, longestPrompt, other);
    }
}
