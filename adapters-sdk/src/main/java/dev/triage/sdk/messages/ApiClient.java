package dev.triage.sdk.messages;

import com.anthropic.client.okhttp.OkHttpClient;
import com.anthropic.core.RequestOptions;
import com.anthropic.core.Timeout;
import com.anthropic.core.http.Headers;
import com.anthropic.core.http.HttpClient;
import com.anthropic.core.http.HttpMethod;
import com.anthropic.core.http.HttpRequest;
import com.anthropic.core.http.HttpResponse;
import dev.triage.domain.Request;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.provider.ProviderBackend;
import dev.triage.sdk.provider.ProxySettings;
import dev.triage.sdk.provider.SingleUseBody;
import java.net.URI;
import java.time.Duration;
import java.util.List;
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
    /** A redirect would carry a report to an address that nobody chose, without the key, and end as a bad key. */
    private static final RequestOptions NO_REDIRECT =
            RequestOptions.builder().followRedirects(false).build();

    private final HttpClient http;
    private final String baseUrl;
    private final Duration timeout;
    private final Headers headers;

    public ApiClient(BackendSettings settings, Map<String, String> environment) {
        ProviderBackend backend = new ProviderBackend(settings.account());
        baseUrl = backend.baseUrl();
        timeout = settings.timeoutFor(Request.FIRST_TOKEN_CAP);
        Headers.Builder common = backend.fixedHeaders(environment);

        OkHttpClient.Builder client = OkHttpClient.builder()
                .backend(backend)
                .timeout(wholeCall(timeout))
                .maxIdleConnections(IDLE_CONNECTIONS)
                .keepAliveDuration(KEEP_ALIVE);
        ProxySettings.apply(environment, URI.create(baseUrl), client, common);
        headers = common.build();
        http = client.build();
    }

    /** Gives the response whatever its status, and throws the SDK's {@code AnthropicIoException} if none comes. */
    public HttpResponse post(byte[] json, Duration limit, String... path) {
        return http.execute(
                request(HttpMethod.POST, path)
                        .body(SingleUseBody.json(List.of(json)))
                        .build(),
                limit.equals(timeout)
                        ? NO_REDIRECT
                        : RequestOptions.builder()
                                .followRedirects(false)
                                .timeout(wholeCall(limit))
                                .build());
    }

    public HttpResponse get(Map<String, String> query, String... path) {
        HttpRequest.Builder request = request(HttpMethod.GET, path);
        query.forEach(request::putQueryParam);
        return http.execute(request.build(), NO_REDIRECT);
    }

    /** Posts the parts as one body. */
    public HttpResponse upload(List<byte[]> parts, Duration limit, String... path) {
        return http.execute(
                request(HttpMethod.POST, path).body(SingleUseBody.json(parts)).build(), within(limit));
    }

    public HttpResponse download(Duration limit, String... path) {
        return http.execute(request(HttpMethod.GET, path).build(), within(limit));
    }

    private HttpRequest.Builder request(HttpMethod method, String... path) {
        return HttpRequest.builder()
                .method(method)
                .baseUrl(baseUrl)
                .addPathSegments(path)
                .putAllHeaders(headers);
    }

    /** One deadline for the whole call. A timer for each read and write would add nothing but contention. */
    private static Timeout wholeCall(Duration limit) {
        return Timeout.builder()
                .request(limit)
                .read(Duration.ZERO)
                .write(Duration.ZERO)
                .build();
    }

    /** A long transfer may take its time, but may not fall silent for longer than a call. */
    private RequestOptions within(Duration limit) {
        return RequestOptions.builder()
                .followRedirects(false)
                .timeout(Timeout.builder()
                        .request(limit)
                        .read(timeout)
                        .write(timeout)
                        .build())
                .build();
    }

    @Override
    public void close() {
        http.close();
    }
}
