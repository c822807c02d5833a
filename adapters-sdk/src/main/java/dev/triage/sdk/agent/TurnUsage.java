package dev.triage.sdk.agent;

import dev.triage.domain.TokenUsage;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a turn was billed for, by its {@code result} line. */
final class TurnUsage {
    private TurnUsage() {}

    /** Summed over re-prompts and models, or null if nobody can tell. */
    static @Nullable TokenUsage of(JsonNode result, @Nullable String askedModel) {
        JsonNode byModel = result.path("modelUsage");
        if (!byModel.isObject() || abandoned(result)) {
            return null;
        }
        boolean otherModel = askedModel != null && !Set.of(askedModel).containsAll(byModel.propertyNames());
        return new TokenUsage(
                sum(byModel, "inputTokens"),
                sum(byModel, "outputTokens"),
                sum(byModel, "cacheCreationInputTokens"),
                sum(byModel, "cacheReadInputTokens"),
                otherModel ? result.path("total_cost_usd").decimalValueOpt().orElse(null) : null);
    }

    /** A request that was left midway is billed for more than the executable saw. */
    private static boolean abandoned(JsonNode result) {
        return switch (result.path("api_error").asString("")) {
            case "request_timeout" -> true;
            case "connection_failed" ->
                !result.path("modelUsage").isEmpty()
                        || result.path("result").asString("").contains("ECONNRESET");
            default -> result.path("terminal_reason").asString("").startsWith("aborted");
        };
    }

    private static long sum(JsonNode byModel, String field) {
        return byModel.valueStream()
                .mapToLong(usage -> usage.path(field).asLong(0))
                .sum();
    }
}
