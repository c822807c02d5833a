package dev.triage.trackers.http;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.Backoff;
import dev.triage.ports.out.TrackerException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Speaks to one tracker's API. It follows no redirect, so the token goes to that host alone. */
public final class TrackerClient implements AutoCloseable {
    private static final int READ_TRIES = 4;
    private static final long LARGEST_REPLY = 64L << 20;
    private static final int LONGEST_COMPLAINT = 300;

    /** {@code Date} counts whole seconds, so a small difference says nothing about the clocks. */
    private static final Duration SAME_TIME = Duration.ofSeconds(3);

    private final String base;
    private final String host;
    private final Credential credential;
    private final Headers headers;
    private final ClientTiming timing;
    private final RequestPacer pacer;
    private final OkHttpClient http = new OkHttpClient.Builder()
            .followRedirects(false)
            .readTimeout(Duration.ofSeconds(70))
            .callTimeout(Duration.ofSeconds(90))
            .build();
    private Duration clockAhead = Duration.ZERO;

    public TrackerClient(
            String base, Credential credential, Map<String, String> headers, WriteLimits limits, ClientTiming timing) {
        this.base = base;
        this.host = HttpUrl.get(base).host();
        this.credential = credential;
        Headers.Builder all = new Headers.Builder()
                .set("Accept", "application/json")
                .set("User-Agent", "triage")
                .set("Authorization", credential.header());
        headers.forEach(all::set);
        this.headers = all.build();
        this.timing = timing;
        this.pacer = new RequestPacer(host, limits, timing);
    }

    /** For one segment of a path, or one value of a query. */
    public static String encoded(Object value) {
        return URLEncoder.encode(value.toString(), StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** The route is a path with its query. Outages are tried again, and rate limits waited out. */
    public TrackerReply get(String route) {
        Instant giveUp = timing.clock().instant().plus(timing.patience());
        for (int failures = 1; ; failures++) {
            pacer.beforeRead();
            try {
                return send("GET", route, null, failures);
            } catch (TrackerException e) {
                boolean again = e.kind().unanswered() ? failures < READ_TRIES : e.kind() == FailureKind.RATE_LIMITED;
                if (!again || timing.clock().instant().isAfter(giveUp)) {
                    throw e;
                }
                if (e.kind().unanswered()) {
                    timing.sleep().accept(Backoff.after(failures, Math.random()));
                }
            }
        }
    }

    public List<JsonNode> getAll(String path, String firstQuery) {
        List<JsonNode> items = new ArrayList<>();
        scan(path, firstQuery, items::add);
        return items;
    }

    /** Shows the reader the items of each page, by the {@code Link} header, for as long as it returns true. */
    public void scan(String path, String firstQuery, Predicate<JsonNode> reader) {
        Set<String> asked = new HashSet<>();
        for (String query = firstQuery; query != null; ) {
            if (!asked.add(query)) {
                throw unexpected("the same page twice");
            }
            TrackerReply page = get(path + "?" + query);
            query = items(page.body()).stream().allMatch(reader) ? page.nextQuery() : null;
        }
    }

    /** Sent once, whatever happens. */
    public JsonNode write(String method, String route, @Nullable Object body) {
        pacer.beforeWrite();
        try {
            return send(method, route, body, 1).body();
        } finally {
            pacer.afterWrite();
        }
    }

    /** What is no list must not pass for an empty one. Go writes an empty list as null. */
    public List<JsonNode> items(JsonNode list) {
        if (!list.isArray() && !list.isNull()) {
            throw unexpected("no list where one belongs");
        }
        return list.valueStream().toList();
    }

    public TrackerException unexpected(String what) {
        return new TrackerException(
                FailureKind.UNKNOWN, 0, host + " answered with " + what + ". Is it that kind of tracker?");
    }

    /** The time by the tracker's clock, as its last answer gave it. */
    public Instant trackerTime() {
        return timing.clock().instant().plus(clockAhead);
    }

    public Instant toOurClock(Instant trackerTime) {
        return trackerTime.minus(clockAhead);
    }

    @Override
    public void close() {
        http.connectionPool().evictAll();
    }

    private TrackerReply send(String method, String route, @Nullable Object body, int attempt) {
        Request request = new Request.Builder()
                .url(base + route)
                .headers(headers)
                .method(method, method.equals("GET") ? null : new OneShotBody(body))
                .build();
        String what = method + " " + request.url().encodedPath();
        TrackerReply reply = exchange(request, what);
        Instant date = reply.headers().getInstant("Date");
        if (date != null) {
            Duration ahead = Duration.between(timing.clock().instant(), date);
            clockAhead = ahead.abs().compareTo(SAME_TIME) > 0 ? ahead : Duration.ZERO;
        }
        FailureKind kind = reply.failure();
        if (kind == null) {
            return reply;
        }
        if (kind == FailureKind.RATE_LIMITED) {
            pacer.pause(reply.retryAfter(trackerTime())
                    .filter(wait -> wait.toSeconds() > 0)
                    .orElse(
                            reply.headers().get("Retry-After") == null
                                    ? Duration.ofMinutes(attempt)
                                    : Backoff.after(attempt, 0)));
        }
        String complaint = oneLine(reply.complaint());
        throw new TrackerException(
                kind,
                reply.status(),
                host + " answered " + reply.status() + " to " + what + (complaint.isEmpty() ? "" : ": " + complaint)
                        + "."
                        + (kind == FailureKind.AUTH ? " Check the token in " + credential + ", and its rights." : ""));
    }

    private TrackerReply exchange(Request request, String what) {
        try (Response response = http.newCall(request).execute()) {
            byte[] bytes = response.peekBody(LARGEST_REPLY).bytes();
            return new TrackerReply(response.code(), response.headers(), json(bytes));
        } catch (IOException e) {
            throw new TrackerException(
                    e instanceof InterruptedIOException ? FailureKind.TIMEOUT : FailureKind.UNAVAILABLE,
                    0,
                    host + " gave no answer to " + what + ": " + oneLine(String.valueOf(e.getMessage())) + ".");
        }
    }

    private static JsonNode json(byte[] bytes) {
        try {
            return JsonMapper.shared().readTree(bytes);
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }

    private String oneLine(String text) {
        String line =
                credential.removeFrom(text).replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.length() > LONGEST_COMPLAINT ? line.substring(0, LONGEST_COMPLAINT) : line.replaceFirst("\\.$", "");
    }
}
