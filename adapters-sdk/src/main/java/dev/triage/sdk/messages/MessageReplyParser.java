package dev.triage.sdk.messages;

import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.TextExcerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Translates the bodies that the API sends, for a direct call or an item of a batch. */
public final class MessageReplyParser {
    private MessageReplyParser() {}

    public static Reply ofMessage(JsonNode message, @Nullable String requestId, RateLimits limits) {
        return ofMessage(message, false, requestId, limits);
    }

    static Reply ofMessage(JsonNode message, boolean toolOffered, @Nullable String requestId, RateLimits limits) {
        String text = joined(message, "tool_use", block -> StrictJson.write(block.path("input")))
                .or(() -> joined(message, "text", block -> block.path("text").stringValue("")))
                .orElse(null);
        List<String> details = new ArrayList<>();
        message.path("stop_details").properties().forEach(detail -> {
            if (detail.getValue().isString() && !detail.getKey().equals("type")) {
                details.add(detail.getKey() + ": " + detail.getValue().stringValue());
            }
        });
        String stopReason = Objects.requireNonNullElse(StrictJson.text(message, "stop_reason"), "none");
        RawResponse rawResponse = new RawResponse.Message(stopReason, text, details, toolOffered);
        TokenUsage usage = usage(message.path("usage"));
        if (usage != null
                && stopReason.equals("refusal")
                && message.path("content").isEmpty()) {
            usage = usage.refusedBeforeOutput(StrictJson.text(message.path("stop_details"), "category"));
        }
        return new Reply(rawResponse, usage, StrictJson.text(message, "model"), requestId, limits);
    }

    /** The body is the error object of the API, a gateway or a cloud or, from a proxy, any text. */
    public static Reply ofError(
            @Nullable Integer status,
            @Nullable String errorType,
            String body,
            @Nullable String requestId,
            RateLimits limits) {
        JsonNode root = StrictJson.parse(body);
        // Vertex may put its error in an array, and Bedrock's is the body itself.
        JsonNode outer = root.isArray() ? root.path(0) : root;
        JsonNode error = outer.path("error").isObject() ? outer.path("error") : outer;
        Set<String> codes = Stream.of(
                        errorType,
                        StrictJson.text(error, "type"),
                        StrictJson.text(error, "code"),
                        StrictJson.text(error, "status"),
                        StrictJson.text(error.path("details"), "error_code"))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        String message = Objects.requireNonNullElseGet(StrictJson.text(error, "message"), () -> TextExcerpt.of(body));
        return new Reply(new RawResponse.ApiError(status, codes, message), TokenUsage.NONE, null, requestId, limits);
    }

    /** Null unless it states the input and the output, in counts that can be true. */
    public static @Nullable TokenUsage usage(JsonNode usage) {
        TokenUsage tokens = new TokenUsage(
                usage.path("input_tokens").longValue(-1),
                usage.path("output_tokens").longValue(-1),
                usage.path("cache_creation_input_tokens").asLong(0),
                usage.path("cache_read_input_tokens").asLong(0),
                null);
        if (!tokens.plausible() || tokens.promptTokens() == 0) {
            return null;
        }
        return "us".equals(StrictJson.text(usage, "inference_geo")) ? tokens.regional() : tokens;
    }

    private static Optional<String> joined(JsonNode message, String type, Function<JsonNode, String> text) {
        return message.path("content")
                .valueStream()
                .filter(block -> type.equals(StrictJson.text(block, "type")))
                .map(text)
                .reduce(String::concat);
    }
}
