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
import dev.triage.domain.Ending;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.RateLimits;
import dev.triage.domain.RateLimits.Limit;
import dev.triage.domain.RateLimits.Resource;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.Gateway;
import dev.triage.sdk.Json;
import dev.triage.sdk.schema.WireSchemas;
import dev.triage.standin.StandIn;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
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
        return Map.of("upper", "ok", "blank", "invalid_output", "wrapped", "invalid_output");
    }

    @Test
    void aRequestIsTheOneThatTheSdksTypedClientWrites() throws IOException {
        Task task = new Task(Task.BUILT_IN.schema(), "Long instructions are cached. ".repeat(99));
        JsonOutputFormat.Schema.Builder schema = JsonOutputFormat.Schema.builder();
        Json.MAPPER
                .convertValue(WireSchemas.forMessages(task.schema()), new TypeReference<Map<String, Object>>() {})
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
        try (Gateway gateway = new Gateway(200, "{}");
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
        try (Gateway gateway = new Gateway(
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
        assertThat(backend.call(report("why", "refusal")).ending())
                .isEqualTo(new Ending.Message("refusal", null, List.of("category: cyber")));
    }

    @Test
    void aProxyFromTheEnvironmentCarriesTheCall() throws IOException {
        try (Gateway proxy = new Gateway(502, "");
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

    private static List<Object> essence(Gateway.Received request) {
        Map<String, List<String>> headers = new TreeMap<>(request.headers());
        headers.keySet().removeIf(name -> name.matches("(?i)x-stainless.*|user-agent|content-length"));
        return List.of(request.uri(), headers, Json.parse(request.body()));
    }
}
