package dev.triage.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.cli.Cli;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.files.DecodingConfigFileReader;
import dev.triage.ports.in.StopSignal;
import dev.triage.standin.StandIn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A user's folder and environment, with a stand-in for the API. Use it with {@code @RegisterExtension}. */
public final class Workspace implements BeforeEachCallback, AfterEachCallback {
    public static final String KEY = "sk-ant-made-up-for-tests";

    public final Map<String, String> env = new HashMap<>();
    public Path folder;
    public StandIn api;
    private final List<Process> processes = new ArrayList<>();

    public record Result(int exit, String out, String err) {
        public Result exits(int expected) {
            assertThat(exit).as("exit code, with stderr:%n%s", err).isEqualTo(expected);
            return this;
        }

        public List<JsonNode> jsonLines() {
            return out.lines().map(JsonMapper.shared()::readTree).toList();
        }
    }

    /** A command in a process of its own. */
    public record Started(Process process, Path out, Path err) {
        public Result await() throws IOException, InterruptedException {
            return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        folder = Files.createTempDirectory("triage-test-").toRealPath();
        api = StandIn.start();
        env.put("HOME", folder.toString());
        env.put("ANTHROPIC_API_KEY", KEY);
        env.put("ANTHROPIC_BASE_URL", api.url());
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException, InterruptedException {
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
        api.close();
        FileSystemUtils.deleteRecursively(folder);
    }

    public Result triage(String... args) {
        return pipe("", args);
    }

    public Result pipe(String stdin, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream in = new ByteArrayInputStream(stdin.getBytes(UTF_8));
        CliEnvironment shell = new CliEnvironment(
                Map.copyOf(env),
                folder,
                in,
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                new StopSignal(),
                UseCaseWiring::forLedger,
                new DecodingConfigFileReader());
        return new Result(Cli.run(shell, args), out.toString(), err.toString());
    }

    public Started start(String... args) throws IOException {
        return startUnder(List.of(), args);
    }

    /** The wrapper is a command, such as {@code setsid}, that becomes the one that follows it. */
    public Started startUnder(List<String> wrapper, String... args) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        Path out = Files.createTempFile(folder, ".out", "");
        Path err = Files.createTempFile(folder, ".err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(env);
        Process process = builder.start();
        processes.add(process);
        return new Started(process, out, err);
    }

    public Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes {@code reports.jsonl}. Each of {@code "a"} or {@code "b:529,ok"} is a report's key, with the stand-in's steps for it. */
    public String reports(String... scripts) {
        StringBuilder lines = new StringBuilder();
        for (String script : scripts) {
            String[] parts = (script + ":ok").split(":", -1);
            String body = "It broke. [[ref:" + parts[0] + "]] [[do:" + parts[1] + "]]";
            lines.append(JsonMapper.shared()
                            .writeValueAsString(Map.of("id", parts[0], "title", "Report " + parts[0], "body", body)))
                    .append('\n');
        }
        write("reports.jsonl", lines.toString());
        return "reports.jsonl";
    }

    /** Writes so many reports, {@code r1} and up, that all follow the same steps. */
    public String reports(int count, String steps) {
        return reports(IntStream.rangeClosed(1, count)
                .mapToObj(n -> "r" + n + ":" + steps)
                .toArray(String[]::new));
    }

    /** The rows that {@code triage sql} gives, each with a space between its values. */
    public List<String> sql(String query, String... options) {
        String[] args = Stream.concat(Stream.of("sql", query, "--format", "jsonl"), Stream.of(options))
                .toArray(String[]::new);
        return triage(args).exits(0).jsonLines().stream()
                .map(row -> row.valueStream()
                        .map(value -> value.isString() ? value.asString() : value.toString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    public long count(String query) {
        return Long.parseLong(sql(query).get(0));
    }
}
