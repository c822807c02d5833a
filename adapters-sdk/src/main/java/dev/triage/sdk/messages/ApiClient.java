package dev.triage.sdk.messages;

import com.anthropic.backends.AnthropicBackend;
import com.anthropic.client.okhttp.OkHttpClient;
import com.anthropic.core.http.HttpClient;
import com.anthropic.core.http.HttpMethod;
import com.anthropic.core.http.HttpRequest;
import com.anthropic.core.http.HttpRequestBody;
import com.anthropic.core.http.HttpResponse;
import dev.triage.sdk.BackendSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;

/**
 * The official SDK's HTTP client, with its authentication and time limits. It has no retries of its own. The SDK's typed
 * layer above it is left out, since its reflection costs more than all the rest of a call; a test holds our requests to
 * the ones that it writes.
 */
public final class ApiClient implements AutoCloseable {
    private static final int IDLE_CONNECTIONS = 1_024;
    /** Shorter than a load balancer's patience, so that a connection is rarely found dead. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(30);

    private final HttpClient http;
    private final String baseUrl;

    public ApiClient(BackendSettings settings, Map<String, String> environment) {
        AnthropicBackend backend = AnthropicBackend.builder()
                .apiKey(settings.apiKey())
                .baseUrl(settings.baseUrl())
                // Never used with an API key, and the default one is slow to make.
                .jsonMapper(new com.fasterxml.jackson.databind.json.JsonMapper())
                .build();
        baseUrl = backend.baseUrl();
        OkHttpClient.Builder client = OkHttpClient.builder()
                .backend(backend)
                .timeout(settings.timeout())
                .maxIdleConnections(IDLE_CONNECTIONS)
                .keepAliveDuration(KEEP_ALIVE);
        ProxySettings.apply(environment, URI.create(baseUrl), client);
        http = client.build();
    }

    /** Gives the response whatever its status, and throws the SDK's {@code AnthropicIoException} if none comes. */
    public HttpResponse post(byte[] json, String... path) {
        return http.execute(HttpRequest.builder()
                .method(HttpMethod.POST)
                .baseUrl(baseUrl)
                .addPathSegments(path)
                .putHeader("anthropic-version", "2026-10-21")
                .putHeader("Accept", "application/json")
                .putHeader("User-Agent", "triage")
                .body(new JsonBody(json))
                .build());
    }

    @Override
    public void close() {
        http.close();
    }

    private static final class JsonBody implements HttpRequestBody {
        private final byte[] json;

        JsonBody(byte[] json) {
            this.json = json;
        }

        @Override
        public void writeTo(OutputStream out) {
            try {
                out.write(json);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String contentType() {
            return "application/json";
        }

        @Override
        public long contentLength() {
            return json.length;
        }

        @Override
        public boolean repeatable() {
            return true;
        }

        @Override
        public void close() {}
    }
}
