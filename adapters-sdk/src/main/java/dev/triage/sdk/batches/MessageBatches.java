package dev.triage.sdk.batches;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.core.http.HttpResponse;
import com.anthropic.errors.AnthropicIoException;
import dev.triage.domain.Digest;
import dev.triage.domain.Ending;
import dev.triage.domain.Request;
import dev.triage.domain.batch.Intent;
import dev.triage.domain.batch.RemoteBatch;
import dev.triage.ports.BatchCallFailed;
import dev.triage.ports.Batches;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.Json;
import dev.triage.sdk.messages.ApiClient;
import dev.triage.sdk.messages.MessageParams;
import dev.triage.sdk.messages.Responses;
import dev.triage.sdk.messages.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The Message Batches API over the SDK's HTTP client. Results are fetched from our own address, never one that a reply names. */
public final class MessageBatches implements Batches {
    private static final String PAGE = "100";

    private final BackendSettings settings;
    private final MessageParams params;
    private final ApiClient api;
    private final String workspace;

    /** Throws {@code InvalidInput} if the API cannot take the schema, or a proxy variable is malformed. */
    public MessageBatches(BackendSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.params = new MessageParams(settings.task(), settings.model());
        this.api = new ApiClient(settings, environment);
        this.workspace = Workspace.of(environment).orElse("");
    }

    @Override
    public int keyMark() {
        return (int) Digest.of(settings.baseUrl() + " " + settings.apiKey() + " " + workspace);
    }

    @Override
    public byte[] item(String customId, Request request) {
        byte[] head = ("{\"custom_id\":" + Json.write(customId) + ",\"params\":").getBytes(UTF_8);
        byte[] body = params.of(request);
        return ByteBuffer.allocate(head.length + body.length + 1)
                .put(head)
                .put(body)
                .put((byte) '}')
                .array();
    }

    @Override
    public RemoteBatch create(List<byte[]> items) {
        byte[] comma = {','};
        List<byte[]> parts = new ArrayList<>();
        for (byte[] item : items) {
            parts.add(parts.isEmpty() ? "{\"requests\":[".getBytes(UTF_8) : comma);
            parts.add(item);
        }
        parts.add("]}".getBytes(UTF_8));
        return parse(whole(() -> api.upload(parts, Intent.TRANSFER, path())), BatchBodies::batch);
    }

    @Override
    public Optional<RemoteBatch> find(String id) {
        Responses.Whole response = whole(() -> api.get(Map.of(), path(id)));
        return notFound(response) ? Optional.empty() : Optional.of(parse(response, BatchBodies::batch));
    }

    @Override
    public Stream<RemoteBatch> newestFirst() {
        return Stream.iterate(
                        page(Map.of("limit", PAGE)), page -> !page.batches().isEmpty(), this::after)
                .flatMap(page -> page.batches().stream());
    }

    @Override
    public void cancel(String id) {
        parse(whole(() -> api.post("{}".getBytes(UTF_8), path(id, "cancel"))), BatchBodies::batch);
    }

    @Override
    public Optional<Results> results(String id) {
        HttpResponse response = overHttp(settings, () -> api.download(Intent.TRANSFER, path(id, "results")));
        if (response.statusCode() < 300) {
            return Optional.of(new ResultLines(id, response, settings));
        }
        Responses.Whole refusal = whole(() -> response);
        if (notFound(refusal)) {
            return Optional.empty();
        }
        throw new BatchCallFailed(refusal.asFailure());
    }

    @Override
    public void close() {
        api.close();
    }

    interface Io<T extends @Nullable Object> {
        T get() throws IOException;
    }

    static <T extends @Nullable Object> T overHttp(BackendSettings settings, Io<T> work) {
        try {
            return work.get();
        } catch (AnthropicIoException | UncheckedIOException | IOException e) {
            throw new BatchCallFailed(Responses.none(e, settings));
        }
    }

    private BatchBodies.Page after(BatchBodies.Page page) {
        String last = page.batches().get(page.batches().size() - 1).id();
        return page.hasMore() ? page(Map.of("limit", PAGE, "after_id", last)) : new BatchBodies.Page(List.of(), false);
    }

    private BatchBodies.Page page(Map<String, String> query) {
        return parse(whole(() -> api.get(query, path())), BatchBodies::page);
    }

    private Responses.Whole whole(Supplier<HttpResponse> call) {
        return overHttp(settings, () -> {
            try (HttpResponse response = call.get()) {
                return Responses.read(response, settings);
            }
        });
    }

    private static <T> T parse(Responses.Whole response, Function<JsonNode, Optional<T>> reader) {
        return reader.apply(Json.parse(response.body()))
                .filter(value -> response.succeeded())
                .orElseThrow(() -> new BatchCallFailed(response.asFailure()));
    }

    /** In the API's own words: a gateway's 404 says nothing about a batch. */
    private static boolean notFound(Responses.Whole response) {
        return response.asFailure().ending() instanceof Ending.ApiError error
                && error.codes().contains("not_found_error");
    }

    private static String[] path(String... rest) {
        return Stream.concat(Stream.of("v1", "messages", "batches"), Stream.of(rest))
                .toArray(String[]::new);
    }
}
