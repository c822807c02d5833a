package dev.triage.sdk.agent;

import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.provider.ExecutableLogin;
import dev.triage.sdk.schema.BackendSchemas;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.JsonNode;

/** Starts {@code claude} with no tools, no settings and none of the operator's secrets but its login. */
final class ClaudeLauncher {
    private static final List<String> FLAGS = List.of(
            "-p",
            "--input-format=stream-json",
            "--output-format=stream-json",
            "--verbose",
            "--bare",
            "--tools=",
            "--setting-sources=",
            "--strict-mcp-config",
            "--no-session-persistence",
            "--permission-mode=dontAsk",
            "--effort=low",
            // Above the executable's five attempts at the schema, so that a mismatch shows as one.
            "--max-turns=8");
    private static final List<String> PASSED_ON = List.of(
            "PATH",
            "HTTPS_PROXY",
            "https_proxy",
            "HTTP_PROXY",
            "http_proxy",
            "NO_PROXY",
            "no_proxy",
            "NODE_EXTRA_CA_CERTS");
    /** Linux takes no argument over 128 KB. A longer schema goes in {@code initialize} alone, and {@link TurnReader} checks that it held. */
    private static final int LONGEST_ARGUMENT = 100_000;

    /** Ctrl-C reaches a whole process group, and would make each process drop a turn that is paid for. macOS has no setsid. */
    private static final List<String> OWN_SESSION = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> Files.isExecutable(Path.of(path)))
            .limit(1)
            .toList();

    private final BackendSettings settings;
    private final Path executable;
    private final JsonNode schema;
    private final Map<String, String> environment = new HashMap<>();

    ClaudeLauncher(
            BackendSettings settings, String claude, Map<String, String> operators, List<String> extraVariables) {
        this.settings = settings;
        this.executable = ClaudeExecutable.find(claude, operators.getOrDefault("PATH", ""));
        this.schema = BackendSchemas.forAgent(settings.task().schema());
        environment.putAll(operators);
        environment.keySet().removeIf(name -> !PASSED_ON.contains(name) && !extraVariables.contains(name));
        environment.putAll(Map.of(
                "CLAUDE_CODE_MAX_RETRIES", "0",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
                "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS", "1"));
        environment.putAll(ExecutableLogin.variables(settings.account(), operators));
    }

    Path executable() {
        return executable;
    }

    void checkVersion(Path home, long deadline) throws IOException, TimeoutException, InterruptedException {
        try (ChildProcess child = new ChildProcess(
                List.of(executable.toString(), "--version"), environment, home, settings::scrub, ReplyLimit.LARGEST)) {
            ClaudeExecutable.checkVersion(executable, child.read(deadline));
        }
    }

    /** The token cap is fixed for the life of a process. */
    AgentSession launch(Path home, int maxTokens) throws IOException {
        List<String> command = new ArrayList<>(OWN_SESSION);
        command.add(executable.toString());
        command.addAll(FLAGS);
        command.add("--model=" + settings.model());
        // In ASCII, because the JVM mangles other letters in an argument under cron's locale.
        String schemaText = StrictJson.MAPPER
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(schema);
        if (schemaText.length() <= LONGEST_ARGUMENT) {
            command.add("--json-schema=" + schemaText);
        }
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("CLAUDE_CODE_MAX_OUTPUT_TOKENS", Integer.toString(maxTokens));
        // Our deadline comes first. This one ends the wait of a process that a kill -9 has orphaned.
        long timeout = settings.timeoutFor(maxTokens).toMillis() + 5_000;
        variables.put("API_TIMEOUT_MS", Long.toString(Math.min(timeout, Integer.MAX_VALUE)));
        return new AgentSession(
                new ChildProcess(command, variables, home, settings::scrub, ReplyLimit.bytesFor(maxTokens)),
                settings,
                schema,
                maxTokens);
    }
}
