package dev.triage.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.triage.standin.StandInResponse.Delivery;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code POST /v1/messages}: the rate limit, the latency and the wire. */
final class MessagesRoute implements HttpHandler {
    private static final String PATH = "/v1/messages";

    final AtomicLong requests = new AtomicLong();
    final AtomicLong throttled = new AtomicLong();
    final AtomicInteger maxInFlight = new AtomicInteger();
    final Set<InetSocketAddress> connections = ConcurrentHashMap.newKeySet();
    final Queue<String> kept = new ConcurrentLinkedQueue<>();
    final Map<String, String> requiredHeaders = new ConcurrentHashMap<>();

    volatile boolean keeping;
    volatile Duration latency = Duration.ZERO;
    volatile @Nullable RequestRateLimit bucket;

    private final AtomicInteger inFlight = new AtomicInteger();
    private final ReplyScript script;

    MessagesRoute(ReplyScript script) {
        this.script = script;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        String path = exchange.getRequestURI().getPath();
        Optional<CloudDialect> cloud = CloudDialect.at(path);
        if (!path.equals(PATH) && cloud.isEmpty()) {
            send(exchange, ErrorSteps.error(404, "not_found_error", "No such route"), false);
            return;
        }
        exchange.getResponseHeaders()
                .set(cloud.map(it -> it.requestIdHeader).orElse("request-id"), "req_" + requests.incrementAndGet());
        connections.add(exchange.getRemoteAddress());
        if (keeping) {
            kept.add(body);
        }
        ObjectNode request = (ObjectNode) StandInResponse.JSON.readTree(body);
        Headers headers = new Headers();
        headers.putAll(exchange.getRequestHeaders());
        cloud.ifPresent(it -> it.translate(path, request, headers));
        StandInResponse plain = respond(exchange, headers, request);
        StandInResponse response = cloud.map(it -> it.reshape(plain)).orElse(plain);
        if (response.status() == 200) {
            think(response.delivery());
        }
        send(
                exchange,
                response,
                response.status() == 200 && request.path("stream").asBoolean(false));
    }

    private StandInResponse respond(HttpExchange exchange, Headers headers, JsonNode request) {
        if ((!headers.containsKey("x-api-key") && !headers.containsKey("authorization"))
                || requiredHeaders.entrySet().stream()
                        .anyMatch(it -> !List.of(it.getValue()).equals(headers.get(it.getKey())))) {
            return ErrorSteps.of("401").orElseThrow();
        }
        if (!headers.containsKey("anthropic-version")) {
            return ErrorSteps.invalid("anthropic-version: header is required");
        }

        RequestRateLimit limit = bucket;
        long wait = limit == null ? 0 : limit.admit(exchange.getResponseHeaders());
        if (wait > 0) {
            throttled.incrementAndGet();
            return ErrorSteps.throttled(wait);
        }
        try {
            return script.respond(request);
        } catch (IllegalArgumentException mistake) {
            return ErrorSteps.error(418, "script_error", String.valueOf(mistake.getMessage()));
        }
    }

    private void think(Delivery delivery) throws IOException {
        maxInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
        try {
            TimeUnit.MILLISECONDS.sleep(
                    switch (delivery) {
                        case NEVER -> Long.MAX_VALUE;
                        case SLOW -> 20_000;
                        case WHOLE, CUT -> latency.toMillis();
                    });
        } catch (InterruptedException e) {
            throw new IOException("the stand-in was closed", e);
        } finally {
            inFlight.decrementAndGet();
        }
    }

    static void send(HttpExchange exchange, StandInResponse response, boolean streamed) throws IOException {
        boolean cut = response.delivery() == Delivery.CUT;
        byte[] body = (streamed
                        ? EventStream.of(response.body(), cut)
                        : response.body().toString())
                .getBytes(UTF_8);
        response.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.getResponseHeaders().set("content-type", streamed ? "text/event-stream" : "application/json");
        exchange.sendResponseHeaders(response.status(), cut ? body.length * 2L : body.length);
        exchange.getResponseBody().write(body);
        if (cut) {
            exchange.getResponseBody().flush();
            throw new IOException("a handler that throws has its connection dropped");
        }
        exchange.close();
    }
}
