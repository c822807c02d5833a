package dev.triage.domain.cost;

import dev.triage.domain.TokenUsage;
import java.util.List;
import java.util.function.ToLongFunction;

/** Expects of a call what earlier calls used: the same tokens for each byte of prompt, and the same output. */
public final class UsageForecast {
    public record PastCall(String model, CallSize size, TokenUsage usage) {}

    private final double calls;
    private final double bytes;
    private final double input;
    private final double output;
    private final double cacheWrites;
    private final double cacheReads;

    /** Only the calls that this model answered count, since models differ in how much they think. */
    public UsageForecast(String model, List<PastCall> history) {
        List<PastCall> past = history.stream()
                .filter(call -> ModelName.same(call.model(), model))
                .toList();
        calls = past.size();
        bytes = past.stream().mapToLong(call -> call.size().bytes()).sum();
        input = sum(past, TokenUsage::inputTokens);
        output = sum(past, TokenUsage::outputTokens);
        cacheWrites = sum(past, TokenUsage::cacheWriteTokens);
        cacheReads = sum(past, TokenUsage::cacheReadTokens);
    }

    public TokenUsage of(CallSize call) {
        if (calls == 0) {
            return call.typical();
        }
        double share = call.bytes() / bytes;
        return new TokenUsage(
                Math.round(input * share),
                Math.round(output / calls),
                Math.round(cacheWrites * share),
                Math.round(cacheReads * share),
                null);
    }

    private static long sum(List<PastCall> past, ToLongFunction<TokenUsage> tokens) {
        return past.stream().map(PastCall::usage).mapToLong(tokens).sum();
    }
}
