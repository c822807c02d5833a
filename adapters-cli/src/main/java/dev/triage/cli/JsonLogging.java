package dev.triage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.LogFormat;
import dev.triage.domain.InvalidInput;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.util.Optional;

/** Turns JSON logs on before the arguments are parsed, so that a mistake in them is logged that way too. */
final class JsonLogging {
    private JsonLogging() {}

    static CliEnvironment ifAskedFor(CliEnvironment cli, String... args) {
        boolean json = option("--log-format", args)
                .or(() -> cli.variable("TRIAGE_LOG_FORMAT"))
                .or(() -> inFile(cli, args))
                .filter(LogFormat.JSON.label()::equalsIgnoreCase)
                .isPresent();
        return json ? cli.withJsonLog() : cli;
    }

    /** Logs each line that a library, or a thread that dies, prints to {@code System.err}. */
    static void captureSystemErr(CliEnvironment cli) {
        System.setErr(new PrintStream(
                new ByteArrayOutputStream() {
                    @Override
                    public synchronized void flush() {
                        String text = toString(UTF_8);
                        if (text.endsWith("\n")) {
                            reset();
                            cli.warn(text);
                        }
                    }
                },
                true,
                UTF_8));
    }

    private static Optional<String> inFile(CliEnvironment cli, String... args) {
        try {
            return SettingsFile.find(cli, option("--config", args).or(() -> cli.variable("TRIAGE_CONFIG")))
                    .values("log-format", false)
                    .stream()
                    .findFirst();
        } catch (InvalidInput | InvalidPathException e) {
            return Optional.empty(); // Parsing meets it again, and says so.
        }
    }

    private static Optional<String> option(String name, String... args) {
        for (int i = 0; i < args.length && !args[i].equals("--"); i++) {
            if (args[i].startsWith(name + "=")) {
                return Optional.of(args[i].substring(name.length() + 1));
            } else if (args[i].equals(name) && i + 1 < args.length) {
                return Optional.of(args[i + 1]);
            }
        }
        return Optional.empty();
    }
}
