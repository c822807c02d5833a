package dev.triage.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code /v1/messages/batches}: create, list, retrieve, cancel and results. */
final class MessageBatchesRoute implements HttpHandler {
    static final String PATH = "/v1/messages/batches";

    /** The API may give fewer than were asked for. So few make every search turn pages. */
    private static final int PAGE = 2;

    final MessageBatchControls desk = new MessageBatchControls();

    private final ReplyScript script;

    MessageBatchesRoute(ReplyScript script) {
        this.script = script;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        List<String> path =
                Stream.of(exchange.getRequestURI().getPath().split("/")).skip(4).toList();
        synchronized (desk) {
            StandInMessageBatch batch = desk.all.stream()
                    .filter(it -> path.contains(it.id))
                    .findAny()
                    .orElse(null);
            StandInResponse response;
            if (path.isEmpty()) {
                response = exchange.getRequestMethod().equals("POST")
                        ? create(body)
                        : list(exchange.getRequestURI().getQuery());
            } else if (batch == null || (path.contains("results") ? desk.hiddenResults-- : desk.hiddenLooks--) > 0) {
                response = ErrorSteps.error(404, "not_found_error", "No such batch");
            } else if (path.contains("results") && batch.ended) {
                download(exchange, batch.results());
                return;
            } else if (path.contains("results")) {
                response = ErrorSteps.invalid("The batch has not ended");
            } else {
                if (path.contains("cancel")) {
                    batch.cancel();
                }
                response = ok(batch.view(), StandInResponse.Delivery.WHOLE);
            }
            MessagesRoute.send(exchange, response, false);
        }
    }

    private StandInResponse create(byte[] body) throws IOException {
        String step = body.length > desk.mostBytes ? "413" : Objects.requireNonNullElse(desk.creates.poll(), "ok");
        if (step.equals("vanish")) {
            throw new IOException("a handler that throws has its connection dropped");
        }
        return ErrorSteps.of(step).orElseGet(() -> {
            JsonNode requests = StandInResponse.JSON.readTree(body).path("requests");
            long ids = requests.valueStream()
                    .map(it -> it.path("custom_id").asString())
                    .filter(id -> id.matches("[\\w-]{1,64}"))
                    .distinct()
                    .count();
            if (ids == 0 || ids < requests.size()) {
                return ErrorSteps.invalid("custom_id: invalid or repeated");
            }
            StandInMessageBatch batch = desk.add();
            requests.forEach(it -> batch.add(it.path("custom_id").asString(), script.respond(it.path("params"))));
            return ok(
                    batch.view(), step.equals("drop") ? StandInResponse.Delivery.CUT : StandInResponse.Delivery.WHOLE);
        });
    }

    private StandInResponse list(@Nullable String query) {
        List<String> parameters = List.of(String.valueOf(query).split("&"));
        int from = 1
                + IntStream.range(0, desk.all.size())
                        .filter(i -> parameters.contains("after_id=" + desk.all.get(i).id))
                        .findAny()
                        .orElse(-1);
        ObjectNode page = StandInResponse.JSON.createObjectNode().put("has_more", from + PAGE < desk.all.size());
        page.putArray("data")
                .addAll(desk.all.stream()
                        .skip(from)
                        .limit(PAGE)
                        .map(StandInMessageBatch::view)
                        .toList());
        return ok(page, StandInResponse.Delivery.WHOLE);
    }

    private void download(HttpExchange exchange, List<String> lines) throws IOException {
        String step = Objects.requireNonNullElse(desk.downloads.poll(), "ok");
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody()
                .write(String.join("", step.equals("ok") ? lines : lines.subList(0, lines.size() / 2))
                        .getBytes(UTF_8));
        exchange.getResponseBody().flush();
        if (step.equals("cut")) {
            throw new IOException("a handler that throws has its connection dropped");
        }
        exchange.close();
    }

    private static StandInResponse ok(ObjectNode body, StandInResponse.Delivery delivery) {
        return new StandInResponse(200, body, Map.of(), delivery);
    }
}
