package dev.triage.standin;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The Claude API on a loopback port, which also serves the paths of {@link CloudDialect three clouds}.
 * A report scripts its own replies with two markers in its text: {@code [[ref:ID]]}
 * names it, and {@code [[do:529,blank,ok]]} lists the replies to its first, second and later requests. The last step
 * repeats. {@link ErrorSteps} and {@link AnswerSteps} list the steps; besides those, {@code hang} never answers.
 */
public final class StandIn implements AutoCloseable {
    /** The ref of every report without a marker, the probe included. */
    public static final String UNMARKED = "unmarked";

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "4096");
    }

    private final ReplyScript script = new ReplyScript();
    private final MessagesRoute messages = new MessagesRoute(script);
    private final MessageBatchesRoute batches = new MessageBatchesRoute(script);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    private StandIn() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4_096);
        server.createContext("/", messages);
        server.createContext(MessageBatchesRoute.PATH, batches);
        server.setExecutor(threads);
        server.start();
    }

    public static StandIn start() {
        try {
            return new StandIn();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Once {@link #answers()} has reached the given number, every request gets this step. A null step ends the fault. */
    public void fault(@Nullable String step, long afterAnswers) {
        script.fault(step, afterAnswers);
    }

    /** As a gateway might: a request without this header gets a 401. */
    public void requireHeader(String name, String value) {
        messages.requiredHeaders.put(name, value);
    }

    /** As a cloud or a gateway might: a request with this field, such as {@code output_config.format}, gets a 400. */
    public void refuseField(String field) {
        script.refusedField = field;
    }

    public MessageBatchControls batches() {
        return batches.desk;
    }

    /** How long an answer takes. Errors come at once. */
    public void latency(Duration latency) {
        messages.latency = latency;
    }

    public void rateLimit(int requestsPerMinute) {
        messages.bucket = new RequestRateLimit(requestsPerMinute);
    }

    /** From now on, keeps the body of each request for {@link #keptRequests()}. */
    public void keepRequests() {
        messages.keeping = true;
    }

    public List<String> keptRequests() {
        return List.copyOf(messages.kept);
    }

    /** The requests that used a step of this report's script. */
    public int calls(String ref) {
        return script.calls.getOrDefault(ref, 0);
    }

    public Map<String, Integer> calls() {
        return Map.copyOf(script.calls);
    }

    public long requests() {
        return messages.requests.get();
    }

    /** The requests that the rate limit turned away. */
    public long throttled() {
        return messages.throttled.get();
    }

    /** The requests that were billed. */
    public long answers() {
        return script.answers.get();
    }

    public long inputTokens() {
        return script.inputTokens.get();
    }

    public long outputTokens() {
        return script.outputTokens.get();
    }

    /** The requests that held more than one report. */
    public long mixedReports() {
        return script.mixedReports.get();
    }

    public int maxInFlight() {
        return messages.maxInFlight.get();
    }

    public int connections() {
        return messages.connections.size();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
