package dev.triage.sdk.messagebatch;

import dev.triage.domain.RateLimits;
import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.TextExcerpt;
import dev.triage.sdk.messages.MessageReplyParser;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Translates what the Batches API sends. A body that is anything else gives nothing. */
final class MessageBatchParser {
    private static final Pattern CUSTOM_ID = Pattern.compile("\\{\\s*\"custom_id\"\\s*:\\s*\"([\\w-]+)\"");

    private MessageBatchParser() {}

    record ListPage(List<RemoteMessageBatch> batches, boolean hasMore) {}

    static Optional<RemoteMessageBatch> batch(JsonNode batch) {
        String id = StrictJson.text(batch, "id");
        Instant createdAt = time(batch, "created_at");
        if (id == null || createdAt == null) {
            return Optional.empty();
        }
        long requests = batch.path("request_counts")
                .valueStream()
                .mapToLong(count -> count.asLong(0))
                .sum();
        Instant endedAt = "ended".equals(StrictJson.text(batch, "processing_status"))
                ? Objects.requireNonNullElse(time(batch, "ended_at"), createdAt)
                : null;
        return Optional.of(
                new RemoteMessageBatch(id, requests, createdAt, endedAt, time(batch, "archived_at") != null));
    }

    /** All of it or nothing, since an entry that is left out could be the message batch that we look for. */
    static Optional<ListPage> page(JsonNode page) {
        JsonNode data = page.path("data");
        List<RemoteMessageBatch> batches =
                data.valueStream().flatMap(entry -> batch(entry).stream()).toList();
        return data.isArray() && batches.size() == data.size()
                ? Optional.of(new ListPage(batches, page.path("has_more").asBoolean(false)))
                : Optional.empty();
    }

    /** An item has no request id of its own, so it takes its message batch's id. */
    static Optional<MessageBatchApi.RequestResult> result(JsonNode line, String batchId) {
        return Optional.ofNullable(StrictJson.text(line, "custom_id"))
                .map(customId -> new MessageBatchApi.RequestResult(customId, reply(line.path("result"), batchId)));
    }

    /** Only the start of the line is at hand. If its id is not there, the result counts as missing. */
    static Optional<MessageBatchApi.RequestResult> oversizedResult(String start, String batchId) {
        Matcher id = CUSTOM_ID.matcher(start);
        Reply reply = new Reply(ReplyLimit.exceeded(ReplyLimit.LARGEST), null, null, batchId, RateLimits.NONE);
        return id.lookingAt() ? Optional.of(new MessageBatchApi.RequestResult(id.group(1), reply)) : Optional.empty();
    }

    private static Reply reply(JsonNode result, String batchId) {
        return switch (String.valueOf(StrictJson.text(result, "type"))) {
            case "succeeded" -> MessageReplyParser.ofMessage(result.path("message"), batchId, RateLimits.NONE);
            case "errored" ->
                MessageReplyParser.ofError(null, null, result.path("error").toString(), batchId, RateLimits.NONE);
            case "expired" -> unserved("the batch expired before this request was served", batchId);
            case "canceled" -> unserved("the batch was cancelled before this request was served", batchId);
            default ->
                new Reply(
                        new RawResponse.ApiError(
                                null, Set.of(), "a result of an unknown type: " + TextExcerpt.of(result.toString())),
                        null,
                        null,
                        batchId,
                        RateLimits.NONE);
        };
    }

    private static Reply unserved(String why, String batchId) {
        return new Reply(
                new NoResponse(NoResponse.Reason.EXPIRED, why), TokenUsage.NONE, null, batchId, RateLimits.NONE);
    }

    private static @Nullable Instant time(JsonNode batch, String field) {
        String text = StrictJson.text(batch, field);
        try {
            return text == null ? null : Instant.parse(text);
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
