package dev.triage.standin.tracker;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A tracker with one project, {@code acme/shop} or {@code SHOP}. It serves one request at a time. */
public final class TrackerStandIn implements AutoCloseable {
    public static final String TOKEN = "made-up-tracker-token";
    private static final String EMAIL = "bot@example.com";

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    public enum Dialect {
        GITHUB,
        GITLAB,
        GITEA,
        JIRA_CLOUD,
        JIRA_DATA_CENTER;

        public boolean isJira() {
            return this == JIRA_CLOUD || this == JIRA_DATA_CENTER;
        }
    }

    public final Dialect dialect;
    public final StandInProject project = new StandInProject();
    public final List<TrackerCall> calls = new CopyOnWriteArrayList<>();

    /** Sees each call before it is served, to make it fail or to change the project at that moment. */
    public volatile Consumer<TrackerCall> beforeCall = call -> {};

    public volatile boolean tokenExpired;

    private final HttpServer server;
    private final Consumer<TrackerCall> routes;

    public TrackerStandIn(Dialect dialect) {
        this.dialect = dialect;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String site = "http://127.0.0.1:" + server.getAddress().getPort();
        routes = switch (dialect) {
            case GITHUB, GITEA -> new RepositoryRoutes(project, site, dialect == Dialect.GITEA)::serve;
            case GITLAB -> new GitLabRoutes(project, site)::serve;
            case JIRA_CLOUD, JIRA_DATA_CENTER -> new JiraRoutes(project, dialect == Dialect.JIRA_CLOUD)::serve;
        };
        server.createContext("/", this::handle);
        server.start();
    }

    /** The project's address, as a user gives it. */
    public String url() {
        String kind = dialect.isJira() ? "jira" : dialect.name().toLowerCase(Locale.ROOT);
        return kind + "+http://127.0.0.1:" + server.getAddress().getPort()
                + (dialect.isJira() ? "/browse/SHOP" : "/acme/shop");
    }

    public Map<String, String> env() {
        return switch (dialect) {
            case GITHUB -> Map.of("GH_TOKEN", TOKEN);
            case GITLAB -> Map.of("GITLAB_TOKEN", TOKEN);
            case GITEA -> Map.of("GITEA_TOKEN", TOKEN);
            case JIRA_CLOUD -> Map.of("JIRA_API_TOKEN", TOKEN, "JIRA_EMAIL", EMAIL);
            case JIRA_DATA_CENTER -> Map.of("JIRA_API_TOKEN", TOKEN);
        };
    }

    /** What the tracker's routes call an issue. */
    public String idOf(StandInIssue issue) {
        return (dialect.isJira() ? "SHOP-" : "") + issue.number;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            TrackerCall call = new TrackerCall(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().getRawPath(),
                    exchange.getRequestURI().getRawQuery(),
                    exchange.getRequestBody().readAllBytes());
            synchronized (project) {
                beforeCall.accept(call);
                String given = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"));
                if (tokenExpired || !given.equals(authorization())) {
                    refuseToken(call, given);
                } else if (!call.refused) {
                    routes.accept(call);
                }
                calls.add(call);
            }
            if (!call.replyLost) {
                byte[] bytes = call.reply.toString().getBytes(StandardCharsets.UTF_8);
                call.replyHeaders.forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(call.status, bytes.length == 0 ? -1 : bytes.length);
                exchange.getResponseBody().write(bytes);
            }
        }
    }

    private void refuseToken(TrackerCall call, String given) {
        call.refuse(401, "Bad credentials: " + given);
        if (dialect.isJira() && call.path.contains("/search")) {
            call.answer(200, Map.of("issues", List.of(), "total", 0));
            call.replyHeaders.put("X-Seraph-LoginReason", "AUTHENTICATED_FAILED");
        }
    }

    private String authorization() {
        byte[] pair = (EMAIL + ":" + TOKEN).getBytes(StandardCharsets.UTF_8);
        return dialect == Dialect.JIRA_CLOUD ? "Basic " + Base64.getEncoder().encodeToString(pair) : "Bearer " + TOKEN;
    }
}
