package dev.triage.sdk.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.PriceList;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.StrictJson;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RecordingsTest {
    private static final Path FOLDER = Path.of("src/test/resources/recordings");
    private static final Map<String, String> RECORDINGS_BY_VERDICT = Map.ofEntries(
            Map.entry(
                    "ok",
                    "ok reprompt-then-ok api-retry-then-ok retraction-then-ok stream-cut-after-output two-reports-clear"),
            Map.entry("invalid_output", "format-violated"),
            Map.entry("schema_mismatch", "retries-exhausted-mismatch malformed-tool-json failure-clear-ok"),
            Map.entry("retracted", "retraction retraction-then-mismatch"),
            Map.entry("no_output", "success-no-output empty-reply execution-error"),
            Map.entry("no_result", "killed-no-result stream-cut schema-invalid schema-2020-12"),
            Map.entry("limit_reached", "max-turns max-budget"),
            Map.entry("truncated", "max-tokens"),
            Map.entry("refused", "refusal refusal-after-output"),
            Map.entry("rejected", "http-400"),
            Map.entry("auth", "http-401 http-403 no-key"),
            Map.entry("billing", "http-402 no-credit spend-cap usage-limit-400"),
            Map.entry("setup", "http-404 schema-invalid-ignored slash-uncomposed"),
            Map.entry("too_large", "http-413 prompt-too-long prompt-too-long-local"),
            Map.entry("rate_limited", "http-429"),
            Map.entry("unavailable", "http-500 http-529 connection-refused proxy-html"),
            Map.entry("timeout", "request-timeout"),
            Map.entry("interrupted", "interrupt-then-ok"));
    private static final Task WITH_REPORTER = new Task(
            Task.BUILT_IN.schema().replace("\"properties\":{", "\"properties\":{\"reporter\":{\"format\":\"email\"},"),
            "");

    static Stream<String> recordings() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".jsonl"))
                    .map(name -> name.replace(".jsonl", ""))
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void theFirstTurnOfEveryRecordingGetsItsVerdict(String name) throws IOException {
        String verdict = BackendContract.verdict(WITH_REPORTER, replay(stream(name)));
        assertThat(RECORDINGS_BY_VERDICT.get(verdict).split(" ")).as(verdict).contains(name);
    }

    @Test
    void aMismatchKeepsItsErrorsItsLastValueAndTheBillForAllFiveAttempts() throws IOException {
        Reply reply = replay(stream("retries-exhausted-mismatch"));
        assertThat(((Failure) BackendContract.resolve(Task.BUILT_IN, reply)).errors())
                .singleElement()
                .asString()
                .startsWith("Failed to provide valid structured output after 5 attempts")
                .contains("/summary");
        assertThat(reply.response().rawOutput()).contains("\"summary\":\"\"");
        assertThat(reply.usage().outputTokens()).isEqualTo(500);
        assertThat(reply.requestId()).isEqualTo("req_5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stream-cut", "request-timeout", "interrupt-then-ok", "killed-no-result"})
    void anAbandonedRequestHasAnUnknownCost(String name) throws IOException {
        assertThat(replay(stream(name)).usage()).isNull();
    }

    @Test
    void theExecutablesOwnPriceIsGivenOnlyWhenAnotherModelWasBilled() throws IOException {
        String stream = stream("ok");
        assertThat(replay(stream).usage()).isEqualTo(TokenUsage.of(60, 100));
        assertThat(replay(stream.replace(
                                "\"modelUsage\":{",
                                "\"modelUsage\":{\"other\":{\"inputTokens\":1,\"cacheReadInputTokens\":7},"))
                        .usage())
                .isEqualTo(
                        new TokenUsage(61, 100, 0, 7, new BigDecimal("0.000056000000000000006")).withLongestPrompt(60));
    }

    @Test
    void theLongPromptRateGoesByOneRequestAndNotByTheSumOfRePrompts() throws IOException {
        String stream = stream("retries-exhausted-mismatch")
                .replaceAll("\"inputTokens\":\\d+", "\"inputTokens\":300000")
                .replaceAll("\"input_tokens\":\\d+", "\"input_tokens\":60000");
        assertThat(PriceList.of("claude-haiku-5-5", Map.of()).costOf(replay(stream)))
                .isEqualByComparingTo("0.03025");
    }

    @Property(seed = "1", tries = 100)
    void aStreamThatIsCutAnywhereBeforeTheEndOfItsResultGivesNoTicket(@ForAll @IntRange(max = 999) int permille)
            throws IOException {
        String stream = stream("ok");
        int end = stream.indexOf('\n', stream.indexOf("\"type\":\"result\""));
        assertThat(BackendContract.verdict(Task.BUILT_IN, replay(stream.substring(0, end * permille / 1_000))))
                .isEqualTo("no_result");
    }

    @Property(seed = "1", tries = 500)
    void fieldsOfAnyShapeNeverCrashTheParser(@ForAll("oddLines") List<String> lines) {
        assertThat(BackendContract.verdict(Task.BUILT_IN, replay(String.join("\n", lines))))
                .isNotEqualTo("ok");
    }

    @Provide
    Arbitrary<List<String>> oddLines() {
        Arbitrary<String> fields = Arbitraries.of(
                "subtype",
                "is_error",
                "errors",
                "result",
                "structured_output",
                "modelUsage",
                "message",
                "tools",
                "api_error_status",
                "api_error",
                "request_id",
                "model",
                "terminal_reason",
                "total_cost_usd");
        Arbitrary<JsonNode> values = Arbitraries.of(
                        "null",
                        "true",
                        "1e99",
                        "\"success\"",
                        "\"init\"",
                        "[null,{}]",
                        "{\"content\":[1],\"m\":{\"inputTokens\":[]}}")
                .map(StrictJson::parse);
        return Arbitraries.of("result", "assistant", "system", "novel")
                .flatMap(type -> Arbitraries.maps(fields, values)
                        .ofMaxSize(8)
                        .map(line -> StrictJson.MAPPER
                                .createObjectNode()
                                .setAll(line)
                                .put("type", type)
                                .toString()))
                .list()
                .ofMaxSize(4);
    }

    private static String stream(String name) throws IOException {
        return Files.readString(FOLDER.resolve(name + ".jsonl"));
    }

    private static Reply replay(String stream) {
        return new ScriptedAgentBackend(request -> stream).call(Request.PROBE);
    }
}
