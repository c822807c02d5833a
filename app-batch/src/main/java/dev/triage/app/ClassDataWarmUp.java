package dev.triage.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.triage.cli.Cli;
import dev.triage.cli.common.CliEnvironment;
import dev.triage.db.LedgerDatabases;
import dev.triage.files.DecodingConfigFileReader;
import dev.triage.ports.in.StopSignal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** Loads the classes that the common commands need, by running them in a scratch folder against a loopback server of its own. */
public final class ClassDataWarmUp {
    private static final byte[] ANSWER = """
            {"model":"claude-haiku-5-5","stop_reason":"end_turn","usage":{"input_tokens":1,"output_tokens":1},"content":[
            {"type":"text","text":"{\\"summary\\":\\"Warm\\",\\"severity\\":\\"low\\",\\"component\\":\\"start\\",\\"needs_human\\":false}"}]}""".getBytes(UTF_8);

    private static final List<String> COMMANDS = List.of(
            "demo --db demo",
            "run in",
            "run in --format jsonl",
            "status --db demo",
            "list --db demo",
            "show DEMO-3 --db demo",
            "runs",
            "export --format csv",
            "sql SELECT*FROM(audit_reports)",
            "--help");

    private ClassDataWarmUp() {}

    /** Exits with 1 if a command did not work, since the archive would then lack its classes. */
    public static void main(String[] args) throws IOException {
        LedgerDatabases.configureOwnProcess();
        System.exit(run() ? 0 : 1);
    }

    static boolean run() throws IOException {
        Path folder = Files.createTempDirectory("triage-warm-up-");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName("127.0.0.1")[0], 0), 0);
        server.createContext("/", ClassDataWarmUp::answer);
        server.start();
        try {
            Path in = Files.createDirectory(folder.resolve("in"));
            Files.writeString(in.resolve("a.csv"), "id,title,body\n1,One,Café\n");
            Files.writeString(in.resolve("b.jsonl"), "{\"id\":2,\"title\":\"Two\",\"body\":\"Text\"}\n");
            Files.writeString(in.resolve("c.md"), "# Three\nText\n");
            Files.writeString(folder.resolve("triage.yml"), "budget: 1\n");
            Map<String, String> env = Map.of(
                    "ANTHROPIC_API_KEY",
                    "none",
                    "ANTHROPIC_BASE_URL",
                    "http://127.0.0.1:" + server.getAddress().getPort());
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            CliEnvironment shell = new CliEnvironment(
                    env,
                    folder,
                    InputStream.nullInputStream(),
                    nowhere,
                    nowhere,
                    false,
                    new StopSignal(),
                    UseCaseWiring::forLedger,
                    new DecodingConfigFileReader());
            return COMMANDS.stream()
                            .mapToInt(command -> Cli.run(shell, command.split(" ")))
                            .sum()
                    == 0;
        } finally {
            server.stop(0);
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, ANSWER.length);
            exchange.getResponseBody().write(ANSWER);
        }
    }
}
