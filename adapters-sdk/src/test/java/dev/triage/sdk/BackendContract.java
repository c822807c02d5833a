package dev.triage.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.Resolved.Ok;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.classify.Classifier;
import dev.triage.ports.Backend;
import dev.triage.sdk.schema.SchemaValidator;
import dev.triage.standin.StandIn;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What every backend must do, over HTTP against the stand-in and through the real classifier. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BackendContract {
    protected static final String KEY = "made-up-key-0123456789";

    protected StandIn api;
    protected Backend backend;

    protected abstract Backend open(BackendSettings settings);

    /** The verdicts for the steps on which backends rightly differ. */
    protected abstract Map<String, String> ownVerdicts();

    @BeforeAll
    void start() {
        api = StandIn.start();
        api.keepRequests();
        backend = open(settings(Task.BUILT_IN, api.url()));
    }

    @AfterAll
    void stop() {
        api.close();
        if (backend != null) {
            backend.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ok,ok",
        "markup,ok",
        "cut,no_result",
        "newstop,unknown",
        "filler,invalid_output",
        "prose,no_output",
        "empty,no_output",
        "unenforced,no_output",
        "truncated,truncated",
        "cutvalid,truncated",
        "refusal,refused",
        "retract,refused",
        "400,rejected",
        "401,auth",
        "402,billing",
        "403,auth",
        "404,setup",
        "413,too_large",
        "429,rate_limited",
        "ramp,rate_limited",
        "500,unavailable",
        "504,unavailable",
        "529,unavailable",
        "toolong,too_large",
        "credit,billing",
        "limit,billing",
        "cap,billing",
        "contract,billing",
        "gatewaybudget,billing",
        "teambudget,billing",
        "inputtoolong,too_large",
        "twovalues,no_output",
        "huge,too_large",
        "503never,unavailable"
    })
    @MethodSource("ownRows")
    void everyStepEndsInItsKind(String step, String verdict) {
        assertThat(verdict(Task.BUILT_IN, backend.call(report("step-" + step, step))))
                .isEqualTo(verdict);
    }

    Stream<String[]> ownRows() {
        return ownVerdicts().entrySet().stream().map(row -> new String[] {row.getKey(), row.getValue()});
    }

    @Test
    void anAnswerComesWithItsBillItsModelAndItsRequestId() {
        backend.call(report("before", "ok"));
        long billedBefore = api.inputTokens();
        Reply reply = backend.call(report("billed", "ok"));
        assertThat(reply.usage()).isEqualTo(TokenUsage.of(api.inputTokens() - billedBefore, 100));
        assertThat(reply.model()).isEqualTo("claude-haiku-5-5");
        assertThat(reply.requestId()).isEqualTo("req_" + api.requests());
    }

    @ParameterizedTest
    @ValueSource(strings = {"429", "500", "529", "503now"})
    void anErrorIsFreeAndIsNotRetried(String status) {
        Reply reply = backend.call(report("once-" + status, status + ",ok"));
        assertThat(reply.usage()).isEqualTo(TokenUsage.NONE);
        assertThat(api.calls("once-" + status)).isEqualTo(1);
    }

    @Test
    void usageIsMarkedWithItsRateAndIsUnknownIfItIsNegative() {
        assertThat(backend.call(report("us", "usonly")).usage().rate()).isEqualTo(TokenUsage.Rate.REGIONAL);
        assertThat(backend.call(report("free", "refusal")).usage().rate()).isEqualTo(TokenUsage.Rate.FREE);
        assertThat(backend.call(report("midway", "retract")).usage().rate()).isNotEqualTo(TokenUsage.Rate.FREE);
        assertThat(backend.call(report("minus", "negative")).usage()).isNull();
    }

    @Test
    void concurrentCallersEachGetTheirOwnTicket() throws Exception {
        ExecutorService callers = Executors.newFixedThreadPool(3);
        List<Callable<Resolved>> calls = IntStream.range(0, 18)
                .<Callable<Resolved>>mapToObj(n -> () -> resolve(Task.BUILT_IN, backend.call(report("own-" + n, "ok"))))
                .toList();
        List<Future<Resolved>> results = callers.invokeAll(calls);
        callers.shutdown();
        for (int n = 0; n < results.size(); n++) {
            assertThat(((Ok) results.get(n).get()).value().fields().get("summary"))
                    .endsWith("own-" + n);
        }
        assertThat(api.mixedReports()).isZero();
    }

    @Test
    void theRequestHoldsTheReportAsTextItsCapAndLittleElse() {
        String text = "/model opus @notes.txt \"quoted\" \u65e5\u672c \ud83d\ude00";
        backend.call(new Request(ReportText.of(text, "half a pair: \ud83d"), 8_192, null));
        Reply reply = backend.call(new Request(ReportText.of(text, "half a pair: \ud83d"), 8_192, null));
        String sent = api.keptRequests().get(api.keptRequests().size() - 1);
        JsonNode request = StrictJson.parse(sent);
        assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("ok");
        assertThat(request.get("messages").toString()).contains(text.replace("\"", "\\\""));
        assertThat(request.get("system").toString()).contains("Turn the bug report into a triage ticket");
        assertThat(request.get("max_tokens").asInt()).isEqualTo(8_192);
        assertThat(request.at("/output_config/effort").asString()).isEqualTo("low");
        assertThat(sent.length()).isLessThan(3_000);
    }

    @Test
    void aUsersSchemaIsTakenAndItsFormatsAreEnforced() {
        Task task = new Task("""
                {"$schema":"http://json-schema.org/draft-07/schema#","x-owner":"qa","required":["from","\u00e9quipe"],
                 "properties":{"from":{"type":"string","format":"email"},"\u00e9quipe":{"$ref":"#/$defs/team"},
                   "votes":{"type":["integer","null"],"minimum":1},"tags":{"items":{"oneOf":[{"const":"a"},{"const":"b"}]},"maxItems":3}},
                 "$defs":{"team":{"enum":["s\u00e9curit\u00e9"]}}}""", "Sort it.");
        try (Backend own = open(settings(task, api.url()))) {
            assertThat(verdict(task, own.call(report("schema", "ok")))).isEqualTo("ok");
            assertThat(verdict(task, own.call(report("email", "bademail")))).isEqualTo("invalid_output");
        }
    }

    @Test
    void aCallThatHangsTimesOutAtAnUnknownCostAndTheNextIsServed() {
        try (Backend hasty =
                open(new BackendSettings(Task.BUILT_IN, "claude-haiku-5-5", KEY, api.url(), Duration.ofSeconds(2)))) {
            Reply reply = hasty.call(report("hangs", "hang"));
            assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("timeout");
            assertThat(reply.usage()).isNull();
            assertThat(verdict(Task.BUILT_IN, hasty.call(report("after-hang", "ok"))))
                    .isEqualTo("ok");
        }
    }

    @Test
    void aRefusedConnectionIsAFreeOutage() throws IOException {
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        try (Backend lonely = open(settings(Task.BUILT_IN, "http://127.0.0.1:" + closedPort))) {
            Reply reply = lonely.call(Request.PROBE);
            assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("unavailable");
            assertThat(reply.usage()).isEqualTo(TokenUsage.NONE);
        }
    }

    @Test
    void aKeyThatAGatewayEchoesIsHidden() throws IOException {
        try (StubGateway gateway = new StubGateway(
                        400,
                        "{\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"who is " + KEY
                                + "?\"}}");
                Backend behind = open(settings(Task.BUILT_IN, gateway.url()))) {
            assertThat(behind.call(Request.PROBE).toString())
                    .contains("who is [API key]?")
                    .doesNotContain(KEY);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 502})
    void aProxysOwnPageIsAnOutage(int status) throws IOException {
        try (StubGateway gateway = new StubGateway(status, "<html>Please sign in</html>", "content-type", "text/html");
                Backend behind = open(settings(Task.BUILT_IN, gateway.url()))) {
            assertThat(verdict(Task.BUILT_IN, behind.call(Request.PROBE))).isEqualTo("unavailable");
        }
    }

    protected static BackendSettings settings(Task task, String url) {
        return new BackendSettings(task, "claude-haiku-5-5", KEY, url, Duration.ofSeconds(60));
    }

    protected static Request report(String ref, String steps) {
        return Request.of(ReportText.of("Login fails", "[[ref:" + ref + "]] [[do:" + steps + "]]"));
    }

    public static Resolved resolve(Task task, Reply reply) {
        return new Classifier(SchemaValidator.of(task.schema())::validate).classify(Request.PROBE, reply);
    }

    public static String verdict(Task task, Reply reply) {
        return resolve(task, reply) instanceof Failure failure ? failure.kind().label() : "ok";
    }
}
