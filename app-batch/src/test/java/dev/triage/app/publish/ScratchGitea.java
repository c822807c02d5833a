package dev.triage.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A new Gitea on loopback, from the executable that {@code TEST_GITEA} names. The user "bot" owns {@code bot/shop}. */
final class ScratchGitea {
    static final String AVAILABLE = "dev.triage.app.publish.ScratchGitea#available";
    private static final String EXECUTABLE = System.getenv().getOrDefault("TEST_GITEA", "");

    final String site;
    final String bot;
    final String ann;
    private final Path home = Files.createTempDirectory("triage-gitea-");
    private final HttpClient http = HttpClient.newHttpClient();
    private final Process server;

    ScratchGitea() throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        site = "http://127.0.0.1:" + port;
        Path settings = Files.writeString(home.resolve("app.ini"), """
                [server]
                HTTP_ADDR = 127.0.0.1
                HTTP_PORT = %d
                ROOT_URL = %s/
                OFFLINE_MODE = true
                DISABLE_SSH = true
                [database]
                DB_TYPE = sqlite3
                SQLITE_JOURNAL_MODE = WAL
                SQLITE_TIMEOUT = 20000
                [security]
                INSTALL_LOCK = true
                [cron.update_checker]
                ENABLED = false
                [picture]
                DISABLE_GRAVATAR = true
                [indexer]
                ISSUE_INDEXER_TYPE = db
                """.formatted(port, site));
        if (isRoot()) {
            var nobody = home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(home, nobody);
            Files.setOwner(settings, nobody);
        }
        run("migrate");
        bot = tokenOfNewUser("bot");
        ann = tokenOfNewUser("ann");
        server = command("web").redirectOutput(home.resolve("log").toFile()).start();
        while (!Files.readString(home.resolve("log")).contains("Starting new Web server") || !answers()) {
            assertThat(server.isAlive())
                    .as(Files.readString(home.resolve("log")))
                    .isTrue();
            Thread.sleep(100);
        }
        send(bot, "POST", "/user/repos", Map.of("name", "shop"));
        shop(bot, "PUT", "/collaborators/ann", Map.of("permission", "write"));
    }

    static boolean available() {
        if (EXECUTABLE.isEmpty()) {
            System.err.println("Skipping the test on a real Gitea: TEST_GITEA is not set (see .ci/trackers).");
        }
        return !EXECUTABLE.isEmpty();
    }

    JsonNode shop(String token, String method, String route, Object body) {
        return send(token, method, "/repos/bot/shop" + route, body);
    }

    JsonNode get(String route) {
        return shop(ann, "GET", route, null);
    }

    void stop() throws IOException, InterruptedException {
        server.destroyForcibly().waitFor();
        FileSystemUtils.deleteRecursively(home);
    }

    private boolean answers() throws InterruptedException {
        try {
            return http.send(
                                    HttpRequest.newBuilder(URI.create(site + "/api/healthz"))
                                            .build(),
                                    BodyHandlers.discarding())
                            .statusCode()
                    == 200;
        } catch (IOException notYet) {
            return false;
        }
    }

    private JsonNode send(String token, String method, String route, Object body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(site + "/api/v1" + route))
                .headers("Authorization", "token " + token, "Content-Type", "application/json")
                .method(
                        method,
                        body == null
                                ? BodyPublishers.noBody()
                                : BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body)))
                .build();
        HttpResponse<String> response =
                http.sendAsync(request, BodyHandlers.ofString()).join();
        assertThat(response.statusCode())
                .as("%s %s: %s", method, route, response.body())
                .isLessThan(300);
        return JsonMapper.shared().readTree(response.body());
    }

    private String tokenOfNewUser(String name) throws IOException, InterruptedException {
        String output = run(
                "admin",
                "user",
                "create",
                "--username",
                name,
                "--email",
                name + "@example.com",
                "--random-password",
                "--must-change-password=false",
                "--access-token",
                "--access-token-scopes",
                "write:issue,write:repository,write:user,read:notification");
        return output.replaceFirst("(?s).*\\b(\\p{XDigit}{40})\\b.*", "$1");
    }

    private String run(String... arguments) throws IOException, InterruptedException {
        Process process = command(arguments).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Gitea refuses to run as root. */
    private ProcessBuilder command(String... arguments) {
        List<String> command = new ArrayList<>(
                isRoot() ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        command.addAll(List.of(
                EXECUTABLE,
                "--work-path",
                home.toString(),
                "--config",
                home.resolve("app.ini").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "USER",
                        isRoot() ? "nobody" : System.getProperty("user.name"),
                        "PATH",
                        Path.of(EXECUTABLE).getParent() + ":/usr/bin:/bin"));
        return builder;
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
