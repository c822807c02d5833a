package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.triage.app.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class NotifyTest {
    private static final String SECRET = "made-up-hook-path";

    @RegisterExtension
    final Workspace user = new Workspace();

    private final List<JsonNode> posts = new CopyOnWriteArrayList<>();
    private volatile int answer = 200;
    private HttpServer chat;

    @BeforeEach
    void startChat() throws IOException {
        chat = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        chat.createContext("/" + SECRET, exchange -> {
            posts.add(JsonMapper.shared().readTree(exchange.getRequestBody().readAllBytes()));
            exchange.sendResponseHeaders(answer, -1);
            exchange.close();
        });
        chat.start();
        user.env.put("TRIAGE_NOTIFY", "http://127.0.0.1:" + chat.getAddress().getPort() + "/" + SECRET);
    }

    @AfterEach
    void stopChat() {
        chat.stop(0);
    }

    @Test
    void aTicketIsToldOnceAndNeverAConfidentialOne() {
        user.env.put("TRIAGE_NOTIFY_WHERE", "needs_human=true,needs_human=false");
        user.write("a.csv", "id,title,body,confidential\nA-1,Crash,On save,false\nHUSH-2,Leak,In the log,true\n");

        user.triage("run", "a.csv").exits(0);
        assertThat(told()).contains("1 new ticket matches", "`A-1`").doesNotContain("HUSH");
        user.triage("retry", "A-1").exits(0);
        assertThat(posts).isEmpty();
        user.triage("run", user.reports("b")).exits(0);
        assertThat(told()).contains("`b`").doesNotContain("A-1");
    }

    @Test
    void aMessageThatFailedGoesWithTheNextAndNeverShowsTheAddress() throws IOException {
        user.write("triage.yml", "notify-where: [summary=The summary of report a]\n");
        user.write("broken.json", "[{\"id\": ");
        answer = 500;
        String err = user.triage("run", user.reports("a", "b"), "broken.json")
                .exits(1)
                .err();
        assertThat(err).contains("not sent: the webhook answered 500").doesNotContain(SECRET);
        user.triage("run").exits(0);
        posts.clear();

        answer = 200;
        user.triage("run", user.reports("c:401")).exits(3);

        assertThat(told())
                .contains(
                        "Run 1 could not read 1 file or record, in `broken.json`",
                        "Run 3 halted (auth)",
                        "1 new ticket",
                        "`a`");
        try (var files = Files.list(user.folder.resolve("triage-db"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain(SECRET);
            }
        }
    }

    @Test
    void aRunThatCannotStartIsToldButAGoodOneOrADryOneIsNot() {
        user.triage("run", "missing.csv").exits(2);
        assertThat(told()).contains("could not start");
        user.triage("run", user.reports("a", "b:refusal")).exits(1);
        user.triage("run", "missing.csv", "--dry-run").exits(2);
        assertThat(posts).isEmpty();
    }

    @Test
    void noErrorShowsTheAddress() {
        String url = user.env.remove("TRIAGE_NOTIFY");
        String reports = user.reports("a:401");
        chat.stop(0);

        assertThat(List.of(
                        user.triage("run", reports, "--notfy", url).exits(2),
                        user.triage("status", "--notify=" + url).exits(2),
                        user.triage("run", reports, "--notify", url, "--notify", url + "2")
                                .exits(2),
                        user.triage("run", reports, "--notify", "hooks/" + SECRET)
                                .exits(2),
                        user.triage("run", reports, "--notify", url).exits(3)))
                .noneMatch(result -> result.err().contains(SECRET))
                .last()
                .matches(result -> result.err().contains("the webhook could not be reached"));
    }

    @Test
    void aFieldThatNoTicketHasIsRefusedBeforeTheRun() {
        assertThat(user.triage("run", user.reports("a"), "--notify-where", "severity=urgent")
                        .exits(2)
                        .err())
                .contains("not a value of severity");
        assertThat(user.folder.resolve("triage-db")).doesNotExist();
    }

    /** The text of the one message since the last look. */
    private String told() {
        assertThat(posts).hasSize(1);
        JsonNode post = posts.remove(0);
        assertThat(post.propertyNames()).containsExactly("text");
        return post.get("text").asString();
    }
}
