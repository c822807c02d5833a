package dev.triage.sdk.agent;

import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.sdk.StrictJson;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the lines of one turn of a stream, and gives the reply once one of them ends it. It skips what it does not know. */
final class TurnReader {
    private static final String TOOLS = "[\"StructuredOutput\"]";

    private final TurnUsage usage = new TurnUsage();
    private @Nullable String askedModel;
    private @Nullable String model;
    private @Nullable String requestId;
    private @Nullable String lastOffer;
    private @Nullable String lastError;
    private boolean tainted;

    Optional<Reply> read(JsonNode line) {
        switch (line.path("type").asString("")) {
            case "result" -> {
                return Optional.of(
                        new Reply(rawResponse(line), usage.of(line, askedModel), model, requestId, RateLimits.NONE));
            }
            case "system" -> {
                return readSystem(line);
            }
            case "assistant" -> readAssistant(line);
            default -> {}
        }
        return Optional.empty();
    }

    /** Whether the process may have changed in a way that outlasts {@code /clear}. */
    boolean tainted() {
        return tainted;
    }

    /** The reply for a turn that never reached its result. What it cost is unknown. */
    Reply endedBy(RawResponse rawResponse) {
        return new Reply(rawResponse, null, model, requestId, RateLimits.NONE);
    }

    private Optional<Reply> readSystem(JsonNode line) {
        String subtype = StrictJson.text(line, "subtype");
        tainted |= "model_refusal_fallback".equals(subtype);
        if ("init".equals(subtype)) {
            askedModel = StrictJson.text(line, "model");
            if (line.has("tools") && !StrictJson.write(line.get("tools")).equals(TOOLS)) {
                tainted = true;
                return Optional.of(endedBy(
                        new RawResponse.Unusable("the claude executable dropped the schema or added tools: it offers "
                                + line.get("tools") + ", not " + TOOLS)));
            }
        }
        return Optional.empty();
    }

    private void readAssistant(JsonNode line) {
        requestId = line.path("request_id").stringValue(requestId);
        lastError = StrictJson.text(line, "error");
        JsonNode message = line.path("message");
        if (!"<synthetic>".equals(StrictJson.text(message, "model"))) {
            model = StrictJson.text(message, "model");
            usage.answered(message);
        } else {
            usage.stopped(message);
        }
        message.path("content")
                .valueStream()
                .filter(block -> block.has("input"))
                .forEach(block -> lastOffer = StrictJson.write(block.get("input")));
    }

    private RawResponse rawResponse(JsonNode result) {
        if (result.has("local_command")) {
            tainted = true;
            return new RawResponse.Unusable(
                    "the claude executable ran a report as its command " + result.get("local_command"));
        }
        String subtype = result.path("subtype").asString("none");
        boolean apiFailed = subtype.equals("success") && result.path("is_error").asBoolean(false);
        return new RawResponse.AgentResult(
                subtype,
                StrictJson.text(result, "stop_reason"),
                StrictJson.text(result, "terminal_reason"),
                result.hasNonNull("structured_output") ? StrictJson.write(result.get("structured_output")) : null,
                // After an error of the API, the result field holds its message and not the model's words.
                apiFailed ? lastOffer : result.path("result").stringValue(lastOffer),
                result.path("errors")
                        .valueStream()
                        .map(error -> error.isString() ? error.stringValue() : StrictJson.write(error))
                        .toList(),
                apiFailed ? apiError(result) : null);
    }

    private RawResponse.ApiError apiError(JsonNode result) {
        Set<String> codes = Stream.concat(
                        Stream.of("api_error", "api_error_type", "api_error_code")
                                .map(field -> StrictJson.text(result, field)),
                        Stream.of(lastError))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        JsonNode status = result.path("api_error_status");
        return new RawResponse.ApiError(
                status.isInt() ? status.intValue() : null,
                codes,
                result.path("result").asString(""));
    }
}
