package dev.triage.domain.cost;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** US dollars for a million tokens. Prompts above {@code longPromptTokens} cost {@code longPromptFactor} times as much. */
public record Price(
        BigDecimal input, BigDecimal output, BigDecimal cacheRead, long longPromptTokens, int longPromptFactor) {
    private static final BigDecimal CACHE_WRITE_FACTOR = new BigDecimal("1.25");
    private static final BigDecimal BATCH_FACTOR = new BigDecimal("0.5");
    private static final BigDecimal REGIONAL_FACTOR = new BigDecimal("1.1");

    private static final Map<String, Price> BUILT_IN = Map.of(
            "claude-haiku-5-5", parse("0.10/0.50/0.01").dearerAbove(100_000, 5),
            "claude-sonnet-5-5", parse("2/10/0.10"),
            "claude-sonnet-5-6", parse("2/10/0.10"),
            "claude-opus-5-5", parse("4/20/0.20"),
            "claude-opus-5-6", parse("4/20/0.20"),
            "claude-fable-5-2", parse("8/40/0.20"));

    /** The user's own table comes before the built-in one. */
    public static Optional<Price> of(String model, Map<String, Price> usersOwn) {
        String plain = ModelName.plain(model);
        return Optional.ofNullable(usersOwn.getOrDefault(model, usersOwn.getOrDefault(plain, BUILT_IN.get(plain))));
    }

    public static List<String> builtInModels() {
        return BUILT_IN.keySet().stream().sorted().toList();
    }

    /** Reads {@code INPUT/OUTPUT} or {@code INPUT/OUTPUT/CACHE_READ}. A cache read is a tenth of input unless given. */
    public static Price parse(String text) {
        if (!text.matches("\\s*\\d+(\\.\\d{1,8})?(\\s*/\\s*\\d+(\\.\\d{1,8})?){1,2}\\s*")) {
            throw new InvalidInput(
                    "'" + text + "' is no price: give dollars a million tokens as INPUT/OUTPUT, such as 0.10/0.50");
        }
        List<BigDecimal> parts = Arrays.stream(text.split("/"))
                .map(part -> new BigDecimal(part.strip()))
                .toList();
        BigDecimal cacheRead = parts.size() == 3 ? parts.get(2) : parts.get(0).movePointLeft(1);
        return new Price(parts.get(0), parts.get(1), cacheRead, Long.MAX_VALUE, 1);
    }

    public BigDecimal of(TokenUsage usage) {
        if (usage.quotedCost() != null) {
            return usage.quotedCost();
        }
        BigDecimal perMillion = times(input, usage.inputTokens())
                .add(times(output, usage.outputTokens()))
                .add(times(input.multiply(CACHE_WRITE_FACTOR), usage.cacheWriteTokens()))
                .add(times(cacheRead, usage.cacheReadTokens()));
        BigDecimal list = times(perMillion, usage.longestPrompt() > longPromptTokens ? longPromptFactor : 1)
                .movePointLeft(6);
        return switch (usage.rate()) {
            case LIST -> list;
            case REGIONAL -> list.multiply(REGIONAL_FACTOR);
            case FREE -> BigDecimal.ZERO;
        };
    }

    /** The price in a Message Batch. */
    public Price inBatch() {
        return new Price(
                input.multiply(BATCH_FACTOR),
                output.multiply(BATCH_FACTOR),
                cacheRead.multiply(BATCH_FACTOR),
                longPromptTokens,
                longPromptFactor);
    }

    private Price dearerAbove(long promptTokens, int factor) {
        return new Price(input, output, cacheRead, promptTokens, factor);
    }

    private static BigDecimal times(BigDecimal amount, long count) {
        return amount.multiply(BigDecimal.valueOf(count));
    }
}
