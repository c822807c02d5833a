package dev.triage.sdk.agent;

import dev.triage.domain.TokenUsage;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.messages.MessageReplyParser;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a turn was billed for, by its messages and its {@code result} line. */
final class TurnUsage {
    private long longestPrompt;
    private boolean answered;
    private boolean regional;
    private @Nullable String refusalCategory;

    /** Takes a message of the model. */
    void answered(JsonNode message) {
        answered = true;
        TokenUsage request = MessageReplyParser.usage(message.path("usage"));
        if (request != null) {
            longestPrompt = Math.max(longestPrompt, request.promptTokens());
            regional |= request.rate() == TokenUsage.Rate.REGIONAL;
        }
    }

    /** Takes a message that the executable wrote in the model's place. */
    void stopped(JsonNode message) {
        refusalCategory = StrictJson.text(message.path("stop_details"), "category");
    }

    /** Summed over re-prompts and models, or null if nobody can tell. */
    @Nullable
    TokenUsage of(JsonNode result, @Nullable String askedModel) {
        JsonNode byModel = result.path("modelUsage");
        if (!byModel.isObject() || abandoned(result)) {
            return null;
        }
        boolean otherModel = askedModel != null && !Set.of(askedModel).containsAll(byModel.propertyNames());
        TokenUsage usage = new TokenUsage(
                sum(byModel, "inputTokens"),
                sum(byModel, "outputTokens"),
                sum(byModel, "cacheCreationInputTokens"),
                sum(byModel, "cacheReadInputTokens"),
                otherModel ? result.path("total_cost_usd").decimalValueOpt().orElse(null) : null);
        // The executable turns a negative count into zero.
        if (!usage.plausible() || (answered && usage.promptTokens() == 0)) {
            return null;
        }
        usage = longestPrompt > 0 ? usage.withLongestPrompt(longestPrompt) : usage;
        usage = regional || "us".equals(StrictJson.text(result.path("usage"), "inference_geo"))
                ? usage.regional()
                : usage;
        return !answered && "refusal".equals(StrictJson.text(result, "stop_reason"))
                ? usage.refusedBeforeOutput(refusalCategory)
                : usage;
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
