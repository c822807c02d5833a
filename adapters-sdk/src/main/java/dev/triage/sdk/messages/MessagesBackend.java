package dev.triage.sdk.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.core.http.HttpResponse;
import com.anthropic.errors.AnthropicIoException;
import dev.triage.domain.Ending.Silence;
import dev.triage.domain.Ending.Silence.Cause;
import dev.triage.domain.RateLimits;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Usage;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.Excerpt;
import dev.triage.sdk.Json;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import tools.jackson.databind.JsonNode;

/** One direct call to the Messages API a request, with structured outputs. */
public final class MessagesBackend implements Backend {
    /** Far above any answer that the token cap allows. */
    private static final int MAX_RESPONSE_BYTES = 8 << 20;

    private final BackendSettings settings;
    private final MessageParams params;
    private final ApiClient api;

    /** Throws {@code InvalidInput} if the API cannot take the schema, or a proxy variable is malformed. */
    public MessagesBackend(BackendSettings settings) {
        this(settings, System.getenv());
    }

    /** Reads {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY} from the given environment. */
    public MessagesBackend(BackendSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.params = new MessageParams(settings.task(), settings.model());
        this.api = new ApiClient(settings, environment);
    }

    @Override
    public Reply call(Request request) {
        try (HttpResponse response = api.post(params.of(request), "v1", "messages")) {
            return read(response);
        } catch (AnthropicIoException | UncheckedIOException e) {
            return silence(Objects.requireNonNullElse(e.getCause(), e));
        } catch (IOException e) {
            return silence(e);
        }
    }

    @Override
    public void close() {
        api.close();
    }

    private Reply read(HttpResponse response) throws IOException {
        String body = settings.scrub(new String(response.body().readNBytes(MAX_RESPONSE_BYTES), UTF_8));
        String requestId = response.requestId().map(settings::scrub).orElse(null);
        RateLimits limits = RateLimitHeaders.read(response.headers());
        if (response.statusCode() >= 300) {
            return MessageReplies.ofError(response.statusCode(), body, requestId, limits);
        }
        JsonNode message = Json.parse(body);
        if (message.path("content").isArray()) {
            return MessageReplies.ofMessage(message, requestId, limits);
        }
        String detail = "something other than the API answered: " + Excerpt.of(body);
        return new Reply(new Silence(Cause.UNREACHABLE, detail), null, null, requestId, limits);
    }

    /** A request that never left is free. One that was abandoned may have been billed. */
    private Reply silence(Throwable failure) {
        String detail = settings.scrub(Objects.requireNonNullElse(
                failure.getMessage(), failure.getClass().getSimpleName()));
        if (neverLeft(failure, detail)) {
            return Reply.of(new Silence(Cause.UNREACHABLE, "no connection: " + detail), Usage.NONE);
        }
        if (Thread.currentThread().isInterrupted() || detail.equals("interrupted")) {
            return Reply.of(new Silence(Cause.INTERRUPTED, "the call was interrupted"), null);
        }
        if (failure instanceof InterruptedIOException) {
            return Reply.of(settings.timedOut(), null);
        }
        return Reply.of(new Silence(Cause.CUT_OFF, "the connection ended early: " + detail), null);
    }

    private static boolean neverLeft(Throwable failure, String detail) {
        return failure instanceof ConnectException
                || failure instanceof UnknownHostException
                || failure instanceof NoRouteToHostException
                || failure instanceof SSLHandshakeException
                || failure instanceof SSLPeerUnverifiedException
                // These have no class of their own.
                || Stream.of("Connect timed out", "for CONNECT", "with proxy", "is unreachable")
                        .anyMatch(detail::contains);
    }
}
