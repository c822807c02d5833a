package dev.triage.sdk.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.StubGateway;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The contract and the pool, with the real executable. */
class AgentBackendTest extends BackendContract {
    private static final String CLAUDE = System.getenv().getOrDefault("CLAUDE_EXECUTABLE", "");

    @Override
    protected Backend open(BackendSettings settings) {
        if (CLAUDE.isEmpty()) {
            System.err.println(
                    "SKIPPED: the agent backend's tests need the path of the claude executable in CLAUDE_EXECUTABLE.");
        }
        assumeTrue(!CLAUDE.isEmpty(), "CLAUDE_EXECUTABLE is not set");
        return AgentBackend.start(settings, CLAUDE, Map.of(), List.of());
    }

    /** The executable holds a value to the schema by itself, letter case included, and re-prompts. */
    @Override
    protected Map<String, String> ownVerdicts() {
        return Map.of("upper", "schema_mismatch", "blank", "schema_mismatch", "wrapped", "schema_mismatch");
    }

    @Test
    void aRePromptStaysInsideOneCallAndOnItsBill() {
        Reply reply = backend.call(report("reprompted", "blank,ok"));
        assertThat(verdict(Task.BUILT_IN, reply)).isEqualTo("ok");
        assertThat(reply.usage().outputTokens()).isEqualTo(200);
    }

    @Test
    void oneCallerNeedsOneProcessWhateverTheCapsAndADeadOneIsReplacedForFree() {
        Set<ProcessHandle> before = children(Set.of());
        try (Backend own = open(settings(Task.BUILT_IN, api.url()))) {
            Set<ProcessHandle> first = children(before);
            own.call(Request.PROBE);
            own.call(Request.PROBE);
            assertThat(children(before)).isEqualTo(first);
            own.call(new Request(Request.PROBE.report(), 8_192, null));
            own.call(Request.PROBE);
            assertThat(children(before)).hasSize(1).allSatisfy(process -> {
                process.destroyForcibly();
                process.onExit().join();
            });
            assertThat(verdict(Task.BUILT_IN, own.call(Request.PROBE))).isEqualTo("ok");
        }
        assertThat(children(before)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"kill, no_result", "close, interrupted"})
    void aCallEndsWhenItsProcessDoes(String how, String verdict) throws Exception {
        Set<ProcessHandle> before = children(Set.of());
        try (Backend own = open(settings(Task.BUILT_IN, api.url()))) {
            Future<Reply> call = CompletableFuture.supplyAsync(() -> own.call(report(how, "hang")));
            while (api.calls(how) == 0 && !call.isDone()) {
                Thread.sleep(10);
            }
            if (how.equals("kill")) {
                children(before).forEach(ProcessHandle::destroyForcibly);
            } else {
                own.close();
            }
            assertThat(verdict(Task.BUILT_IN, call.get(30, TimeUnit.SECONDS))).isEqualTo(verdict);
            assertThat(children(before)).isEmpty();
        }
    }

    @Test
    void aSchemaTooLongForAnArgumentAndAReportLongerThanAPipeGetThrough() {
        Task task = new Task(
                "{\"properties\":{\"a\":{\"type\":\"string\",\"description\":\"" + "long ".repeat(30_000) + "\"}}}",
                "Sort it.");
        try (Backend own = open(settings(task, api.url()))) {
            assertThat(verdict(task, own.call(Request.of(ReportText.of("Log", "line\n".repeat(60_000))))))
                    .isEqualTo("ok");
        }
    }

    @Test
    void aWorkspaceFromTheEnvironmentIsNamedInTheRequest() throws IOException {
        try (StubGateway gateway = new StubGateway(402, "");
                Backend scoped = AgentBackend.start(
                        settings(Task.BUILT_IN, gateway.url()),
                        CLAUDE,
                        Map.of("ANTHROPIC_WORKSPACE_ID", "wrkspc_01"),
                        List.of())) {
            scoped.call(Request.PROBE);
            assertThat(gateway.received.get(0).headers().get("anthropic-workspace-id"))
                    .containsExactly("wrkspc_01");
        }
    }

    @Test
    void theExecutableStartsOnAGeneratorsSchemaAndIsGivenNoTuple() {
        Task task = new Task("""
                {"properties":{"n":{"type":"integer","format":"int32","nullable":true,"example":1},
                  "span":{"type":"array","items":[{"type":"integer"},{"type":"integer"}]}}}""", "Sort it.");
        try (Backend own = open(settings(task, api.url()))) {
            own.call(Request.PROBE);
            String sent = api.keptRequests().get(api.keptRequests().size() - 1);
            assertThat(StrictJson.parse(sent)
                            .at("/tools/0/input_schema/properties/span/items")
                            .isObject())
                    .isTrue();
        }
    }

    private static Set<ProcessHandle> children(Set<ProcessHandle> except) {
        return ProcessHandle.current()
                .children()
                .filter(child -> !except.contains(child))
                .collect(Collectors.toSet());
    }
}
