package dev.triage.app.cli.run;

import dev.triage.app.cli.Shell;
import dev.triage.app.cli.Values;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Labelled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Who answers. */
final class BackendOptions {
    enum Kind implements Labelled {
        MESSAGES,
        AGENT,
        BATCHES
    }

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            order = 30,
            converter = KindConverter.class,
            description = "messages (default), agent, or batches: half the price, within a day.")
    Kind kind = Kind.MESSAGES;

    @Option(names = "--model", paramLabel = "MODEL", order = 31, description = "Default: claude-haiku-5-5.")
    String model = "claude-haiku-5-5";

    @Option(names = "--timeout", paramLabel = "TIME", order = 32, description = "For one call (default: 4m).")
    Duration timeout = Duration.ofMinutes(4);

    @Option(
            names = "--claude",
            paramLabel = "PATH",
            order = 33,
            description = "The executable for agent (default: claude on the PATH).")
    String claude = "claude";

    @Option(
            names = "--pass-env",
            paramLabel = "NAME",
            order = 34,
            description = "A variable that the executable may see too. May repeat.")
    List<String> passEnv = new ArrayList<>();

    static String apiKey(Shell shell) {
        return shell.variable("ANTHROPIC_API_KEY")
                .orElseThrow(() -> new InvalidInput(
                        "ANTHROPIC_API_KEY is not set. Set it to your Claude API key. `triage demo` needs none."));
    }

    /** A bare name is left for the PATH. */
    String executable(Shell shell) {
        return claude.contains("/") ? shell.path(claude).toString() : claude;
    }

    static final class KindConverter implements ITypeConverter<Kind> {
        @Override
        public Kind convert(String text) {
            return Values.label(Kind.class, text);
        }
    }
}
