package dev.triage.sdk.messagebatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.core.http.HttpResponse;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Request;
import dev.triage.domain.TextDigest;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.RemoteMessageBatch;
import dev.triage.ports.out.MessageBatchApi;
import dev.triage.ports.out.MessageBatchCallException;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.messages.ApiClient;
import dev.triage.sdk.messages.HttpResponses;
import dev.triage.sdk.messages.MessageRequestWriter;
import dev.triage.sdk.provider.Account;
import dev.triage.sdk.provider.CustomHeaders;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The Message Batches API over the SDK's HTTP client. Results are fetched from our own address, never one that a reply names. */
public final class MessageBatchClient implements MessageBatchApi {
    private static final String PAGE = "100";

    private final BackendSettings settings;
    private final MessageRequestWriter params;
    private final ApiClient api;
    private final String workspace;

    /** Throws {@code InvalidInput} if the API cannot take the schema, or a proxy variable is malformed. */
    public MessageBatchClient(BackendSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.params = new MessageRequestWriter(settings.task(), settings.model());
        this.api = new ApiClient(settings, environment);
        this.workspace = CustomHeaders.workspace(environment).orElse("");
    }

    @Override
    public int keyMark() {
        // A token is left out, since it may change from one night to the next.
        String key = settings.account().variable(Account.API_KEY).orElse("");
        return (int) TextDigest.of(settings.account().baseUrl() + " " + key + " " + workspace);
    }

    @Override
    public Upload newUpload(long mostBytes) {
        return new MessageBatchUpload(
                params,
                mostBytes,
                parts -> parse(
                        whole(() -> api.upload(parts, MessageBatchSubmission.TRANSFER, path())),
                        MessageBatchParser::batch));
    }

    @Override
    public Optional<RemoteMessageBatch> find(String id) {
        HttpResponses.BufferedResponse response = whole(() -> api.get(Map.of(), path(id)));
        return notFound(response) ? Optional.empty() : Optional.of(parse(response, MessageBatchParser::batch));
    }

    @Override
    public Stream<RemoteMessageBatch> newestFirst() {
        return Stream.iterate(
                        page(Map.of("limit", PAGE)), page -> !page.batches().isEmpty(), this::after)
                .flatMap(page -> page.batches().stream());
    }

    @Override
    public void cancel(String id) {
        parse(
                whole(() -> api.post(
                        "{}".getBytes(UTF_8), settings.timeoutFor(Request.FIRST_TOKEN_CAP), path(id, "cancel"))),
                MessageBatchParser::batch);
    }

    @Override
    public Optional<Download> results(String id) {
        HttpResponse response =
                overHttp(settings, () -> api.download(MessageBatchSubmission.TRANSFER, path(id, "results")));
        if (response.statusCode() < 300) {
            return Optional.of(new MessageBatchResultReader(id, response, settings));
        }
        HttpResponses.BufferedResponse refusal = whole(() -> response);
        if (notFound(refusal)) {
            return Optional.empty();
        }
        throw new MessageBatchCallException(refusal.asFailure());
    }

    @Override
    public void close() {
        api.close();
    }

    interface IoCall<T> {
        T get() throws IOException;
    }

    static <T> T overHttp(BackendSettings settings, IoCall<T> call) {
        try {
            return call.get();
        } catch (IOException | RuntimeException e) {
            throw new MessageBatchCallException(HttpResponses.none(e, settings, Request.FIRST_TOKEN_CAP));
        }
    }

    private MessageBatchParser.ListPage after(MessageBatchParser.ListPage page) {
        String last = page.batches().get(page.batches().size() - 1).id();
        return page.hasMore()
                ? page(Map.of("limit", PAGE, "after_id", last))
                : new MessageBatchParser.ListPage(List.of(), false);
    }

    private MessageBatchParser.ListPage page(Map<String, String> query) {
        return parse(whole(() -> api.get(query, path())), MessageBatchParser::page);
    }

    private HttpResponses.BufferedResponse whole(Supplier<HttpResponse> call) {
        return overHttp(settings, () -> {
            try (HttpResponse response = call.get()) {
                return HttpResponses.read(response, settings, ReplyLimit.LARGEST);
            }
        });
    }

    private static <T> T parse(HttpResponses.BufferedResponse response, Function<JsonNode, Optional<T>> reader) {
        return reader.apply(StrictJson.parse(response.body()))
                .filter(value -> response.succeeded())
                .orElseThrow(() -> new MessageBatchCallException(response.asFailure()));
    }

    /** In the API's own words: a gateway's 404 says nothing about a message batch. */
    private static boolean notFound(HttpResponses.BufferedResponse response) {
        return response.asFailure().response() instanceof RawResponse.ApiError error
                && error.codes().contains("not_found_error");
    }

    private static String[] path(String... rest) {
        return Stream.concat(Stream.of("v1", "messages", "batches"), Stream.of(rest))
                .toArray(String[]::new);
    }
}
