package dev.triage.sdk.batches;

import dev.triage.domain.Ending;
import dev.triage.domain.Ending.Silence;
import dev.triage.domain.RateLimits;
import dev.triage.domain.Reply;
import dev.triage.domain.Usage;
import dev.triage.domain.batch.RemoteBatch;
import dev.triage.ports.Batches;
import dev.triage.sdk.Excerpt;
import dev.triage.sdk.Json;
import dev.triage.sdk.messages.MessageReplies;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Translates what the Batches API sends. A body that is anything else gives nothing. */
final class BatchBodies {
    private BatchBodies() {}

    record Page(List<RemoteBatch> batches, boolean hasMore) {}

    static Optional<RemoteBatch> batch(JsonNode batch) {
        String id = Json.text(batch, "id");
        Instant createdAt = time(batch, "created_at");
        if (id == null || createdAt == null) {
            return Optional.empty();
        }
        long requests = batch.path("request_counts")
                .valueStream()
                .mapToLong(count -> count.asLong(0))
                .sum();
        Instant endedAt = "ended".equals(Json.text(batch, "processing_status"))
                ? Objects.requireNonNullElse(time(batch, "ended_at"), createdAt)
                : null;
        return Optional.of(new RemoteBatch(id, requests, createdAt, endedAt, time(batch, "archived_at") != null));
    }

    /** All of it or nothing, since an entry that is left out could be the batch that we look for. */
    static Optional<Page> page(JsonNode page) {
        JsonNode data = page.path("data");
        List<RemoteBatch> batches =
                data.valueStream().flatMap(entry -> batch(entry).stream()).toList();
        return data.isArray() && batches.size() == data.size()
                ? Optional.of(new Page(batches, page.path("has_more").asBoolean(false)))
                : Optional.empty();
    }

    /** An item has no request id of its own, so it takes its batch's id. */
    static Optional<Batches.Result> result(JsonNode line, String batchId) {
        return Optional.ofNullable(Json.text(line, "custom_id"))
                .map(customId -> new Batches.Result(customId, reply(line.path("result"), batchId)));
    }

    private static Reply reply(JsonNode result, String batchId) {
        return switch (String.valueOf(Json.text(result, "type"))) {
            case "succeeded" -> MessageReplies.ofMessage(result.path("message"), batchId, RateLimits.NONE);
            case "errored" -> MessageReplies.ofError(null, result.path("error").toString(), batchId, RateLimits.NONE);
            case "expired" -> unserved("the batch expired before this request was served", batchId);
            case "canceled" -> unserved("the batch was cancelled before this request was served", batchId);
            default ->
                new Reply(
                        new Ending.ApiError(
                                null, Set.of(), "a result of an unknown type: " + Excerpt.of(result.toString())),
                        null,
                        null,
                        batchId,
                        RateLimits.NONE);
        };
    }

    private static Reply unserved(String why, String batchId) {
        return new Reply(new Silence(Silence.Cause.EXPIRED, why), Usage.NONE, null, batchId, RateLimits.NONE);
    }

    private static @Nullable Instant time(JsonNode batch, String field) {
        String text = Json.text(batch, field);
        try {
            return text == null ? null : Instant.parse(text);
        } catch (DateTimeParseException e) {
            return null;
        }
    }
}
