package dev.triage.sdk.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.anthropic.client.AnthropicClient;
import com.anthropic.client.okhttp.AnthropicOkHttpClient;
import com.anthropic.core.JsonValue;
import com.anthropic.models.messages.CacheControlEphemeral;
import com.anthropic.models.messages.JsonOutputFormat;
import com.anthropic.models.messages.MessageCreateParams;
import com.anthropic.models.messages.OutputConfig;
import com.anthropic.models.messages.TextBlockParam;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RateLimits.Limit;
import dev.triage.domain.RateLimits.Resource;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.StubGateway;
import dev.triage.sdk.schema.BackendSchemas;
import dev.triage.standin.StandIn;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.type.TypeReference;

class MessagesBackendTest extends BackendContract {
    @Override
    protected Backend open(BackendSettings settings) {
        return new MessagesBackend(settings, Map.of());
    }

    @Override
    protected Map<String, String> ownVerdicts() {
        return Map.of(
                "upper",
                "ok",
                "blank",
                "invalid_output",
                "wrapped",
                "invalid_output",
                "fenced",
                "ok",
                "split",
                "ok",
                "402in200",
                "billing");
    }

    @Test
    void aRequestIsTheOneThatTheSdksTypedClientWrites() throws IOException {
        Task task = new Task(Task.BUILT_IN.schema(), "Long instructions are cached. ".repeat(99));
        JsonOutputFormat.Schema.Builder schema = JsonOutputFormat.Schema.builder();
        StrictJson.MAPPER
                .convertValue(BackendSchemas.forMessages(task.schema()), new TypeReference<Map<String, Object>>() {})
                .forEach((name, value) -> schema.putAdditionalProperty(name, JsonValue.from(value)));
        MessageCreateParams params = MessageCreateParams.builder()
                .model("claude-haiku-5-5")
                .maxTokens(4_096)
                .systemOfTextBlockParams(List.of(TextBlockParam.builder()
                        .text(task.instructions())
                        .cacheControl(CacheControlEphemeral.builder().build())
                        .build()))
                .addUserMessage(Request.PROBE.prompt())
                .outputConfig(OutputConfig.builder()
                        .effort(OutputConfig.Effort.LOW)
                        .format(JsonOutputFormat.builder()
                                .schema(schema.build())
                                .build())
                        .build())
                .build();
        try (StubGateway gateway = new StubGateway(200, "{}");
                Backend ours = open(settings(task, gateway.url() + "/claude/"))) {
            ours.call(Request.PROBE);
            AnthropicClient typed = AnthropicOkHttpClient.builder()
                    .apiKey(KEY)
                    .baseUrl(gateway.url() + "/claude/")
                    .build();
            typed.messages().create(params);
            typed.close();
            assertThat(essence(gateway.received.get(0))).isEqualTo(essence(gateway.received.get(1)));
        }
    }

    @Test
    void threeHundredCallsRunAtOnceAndKeepTheirConnections() throws InterruptedException {
        ExecutorService callers = Executors.newFixedThreadPool(300);
        try (StandIn slow = StandIn.start();
                Backend wide = open(settings(Task.BUILT_IN, slow.url()))) {
            slow.latency(Duration.ofSeconds(1));
            callers.invokeAll(Collections.<Callable<Reply>>nCopies(600, () -> wide.call(Request.PROBE)));
            assertThat(slow.answers()).isEqualTo(600);
            assertThat(slow.maxInFlight()).isGreaterThan(256);
            assertThat(slow.connections()).isLessThanOrEqualTo(300);
        } finally {
            callers.shutdown();
        }
    }

    @Test
    void limitsComeWithAnswersAndWithRefusals() {
        try (StandIn limited = StandIn.start();
                Backend eager = open(settings(Task.BUILT_IN, limited.url()))) {
            limited.rateLimit(1);
            assertThat(eager.call(Request.PROBE).limits())
                    .isEqualTo(new RateLimits(Map.of(Resource.REQUESTS, new Limit(1, 0)), null));
            RateLimits refusal = eager.call(Request.PROBE).limits();
            assertThat(refusal.limits()).containsKey(Resource.REQUESTS);
            assertThat(refusal.retryAfter()).isBetween(Duration.ofSeconds(1), Duration.ofSeconds(60));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "retry-after|1.5|PT1.5S",
                "retry-after-ms|250|PT0.25S",
                "retry-after|Tue, 3 Jun 2008 11:05:30 GMT|PT0S",
                "retry-after|soon|",
                "retry-after|-4|"
            })
    void aWaitIsReadInEachOfItsForms(String header, String value, Duration wait) throws IOException {
        try (StubGateway gateway = new StubGateway(
                        429,
                        "",
                        header,
                        value,
                        "anthropic-ratelimit-input-tokens-limit",
                        "9000",
                        "anthropic-ratelimit-input-tokens-remaining",
                        "2000");
                Backend behind = open(settings(Task.BUILT_IN, gateway.url()))) {
            assertThat(behind.call(Request.PROBE).limits())
                    .isEqualTo(new RateLimits(Map.of(Resource.INPUT_TOKENS, new Limit(9_000, 2_000)), wait));
        }
    }

    @Test
    void aCutConnectionHasAnUnknownCostAndARefusalItsCategory() {
        assertThat(backend.call(report("cut-cost", "cut")).usage()).isNull();
        assertThat(backend.call(report("why", "refusal")).response())
                .isEqualTo(new RawResponse.Message("refusal", null, List.of("category: cyber")));
    }

    @Test
    void aProxyFromTheEnvironmentCarriesTheCall() throws IOException {
        try (StubGateway proxy = new StubGateway(502, "");
                Backend behind = new MessagesBackend(
                        settings(Task.BUILT_IN, "http://api.invalid"), Map.of("http_proxy", proxy.url()))) {
            behind.call(Request.PROBE);
            assertThat(proxy.received.get(0).uri()).hasToString("http://api.invalid/v1/messages");
        }
    }

    @Test
    void aMalformedProxyIsRefusedUnlessTheHostIsExempt() {
        BackendSettings settings = settings(Task.BUILT_IN, "https://api.invalid");
        assertThatThrownBy(() -> new MessagesBackend(
                        settings, Map.of("HTTPS_PROXY", "socks5://me:secret@proxy.invalid", "NO_PROXY", "pi.invalid")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("HTTPS_PROXY must")
                .hasMessageNotContaining("secret");
        new MessagesBackend(settings, Map.of("HTTPS_PROXY", "socks5://proxy.invalid", "NO_PROXY", "a, .invalid"))
                .close();
    }

    @ParameterizedTest
    @CsvSource({
        "claude-haiku-4-5,false",
        "claude-haiku-4-5-20251001,false",
        "claude-sonnet-4-5,false",
        "claude-sonnet-4-6,true"
    })
    void aModelThatRefusesEffortIsSentNone(String model, boolean sent) {
        String body =
                new String(new MessageRequestWriter(Task.BUILT_IN, model).of(Request.PROBE), StandardCharsets.UTF_8);
        assertThat(StrictJson.parse(body).get("output_config").has("effort")).isEqualTo(sent);
    }

    @Test
    void aWorkspaceFromTheEnvironmentIsNamedInTheRequest() throws IOException {
        try (StubGateway gateway = new StubGateway(200, "{}");
                Backend scoped = new MessagesBackend(
                        settings(Task.BUILT_IN, gateway.url()), Map.of("ANTHROPIC_WORKSPACE_ID", " wrkspc_01\n"))) {
            scoped.call(Request.PROBE);
            assertThat(gateway.received.get(0).headers().get("anthropic-workspace-id"))
                    .containsExactly("wrkspc_01");
        }
        assertThatThrownBy(() -> new MessagesBackend(
                        settings(Task.BUILT_IN, api.url()), Map.of("ANTHROPIC_WORKSPACE_ID", "My team")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("ANTHROPIC_WORKSPACE_ID must");
    }

    @ParameterizedTest
    @CsvSource({"301", "307"})
    void aReportFollowsNoRedirect(int status) throws IOException {
        try (StubGateway elsewhere = new StubGateway(401, "");
                StubGateway gateway = new StubGateway(status, "", "location", elsewhere.url());
                Backend behind = open(settings(Task.BUILT_IN, gateway.url()))) {
            assertThat(verdict(Task.BUILT_IN, behind.call(Request.PROBE))).isEqualTo("setup");
            assertThat(elsewhere.received).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"http", "https"})
    void aProxyGetsAWrongPasswordOnceAndTheRunHalts(String scheme) throws IOException {
        try (ServerSocket proxy = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            List<String> logins = refuseEveryLogin(proxy);
            try (Backend behind = new MessagesBackend(
                    settings(Task.BUILT_IN, scheme + "://api.invalid"),
                    Map.of(scheme + "_proxy", "me:wrong@127.0.0.1:" + proxy.getLocalPort()))) {
                Reply reply = behind.call(Request.PROBE);
                assertThat(logins).hasSize(1);
                assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("setup");
                assertThat(reply.usage()).isEqualTo(TokenUsage.NONE);
            }
        }
    }

    @Test
    void aCertificateThatJavaDoesNotTrustHaltsTheRunWithItsCure(@TempDir Path folder) throws Exception {
        Path keys = folder.resolve("keys");
        String options = " -genkeypair -keyalg EC -dname CN=gateway -storepass secret -keystore";
        List<String> keytool = new ArrayList<>(List.of(options.split(" ")));
        keytool.set(0, System.getProperty("java.home") + "/bin/keytool");
        keytool.add(keys.toString());
        new ProcessBuilder(keytool).start().waitFor();
        KeyManagerFactory identity = KeyManagerFactory.getInstance("PKIX");
        identity.init(KeyStore.getInstance(keys.toFile(), "secret".toCharArray()), "secret".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(identity.getKeyManagers(), null, null);
        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        server.start();
        try (Backend behind = open(settings(
                Task.BUILT_IN, "https://127.0.0.1:" + server.getAddress().getPort()))) {
            Reply reply = behind.call(Request.PROBE);
            assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("setup");
            assertThat(reply.response().toString()).contains("javax.net.ssl.trustStore");
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"REFUSED_STREAM,true", "INTERNAL_ERROR,false"})
    void onlyAStreamThatWasRefusedUnreadIsKnownToBeFree(String reset, boolean free) {
        Reply reply = HttpResponses.none(
                new IOException("stream was reset: " + reset), settings(Task.BUILT_IN, api.url()), 4_096);
        assertThat(reply.usage()).isEqualTo(free ? TokenUsage.NONE : null);
    }

    /** Over a bare socket, since the JDK's server takes no CONNECT. */
    private static List<String> refuseEveryLogin(ServerSocket proxy) {
        List<String> logins = new CopyOnWriteArrayList<>();
        new Thread(() -> {
                    while (!proxy.isClosed()) {
                        try (Socket client = proxy.accept()) {
                            BufferedReader in = new BufferedReader(
                                    new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
                            in.lines()
                                    .takeWhile(line -> !line.isEmpty())
                                    .filter(line -> line.startsWith("Proxy-Authorization"))
                                    .forEach(logins::add);
                            client.getOutputStream()
                                    .write("HTTP/1.1 407 No\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
                                            .getBytes(StandardCharsets.UTF_8));
                            in.transferTo(Writer.nullWriter());
                        } catch (IOException e) {
                            // The test has ended.
                        }
                    }
                })
                .start();
        return logins;
    }

    private static List<Object> essence(StubGateway.Received request) {
        Map<String, List<String>> headers = new TreeMap<>(request.headers());
        headers.keySet().removeIf(name -> name.matches("(?i)x-stainless.*|x-api-key|user-agent|content-length"));
        return List.of(request.uri(), headers, StrictJson.parse(request.body()));
    }
}
