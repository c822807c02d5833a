package dev.triage.cli.run;

import dev.triage.cli.OptionValues;
import dev.triage.cli.Shell;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.LowerCaseEnum;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who answers. */
final class BackendOptions {
    enum Kind implements LowerCaseEnum {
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

    @Mixin
    AgentOptions agent = new AgentOptions();

    static String apiKey(Shell shell) {
        return shell.variable("ANTHROPIC_API_KEY")
                .orElseThrow(() -> new InvalidInput(
                        "ANTHROPIC_API_KEY is not set. Set it to your Claude API key. `triage demo` needs none."));
    }

    static final class KindConverter implements ITypeConverter<Kind> {
        @Override
        public Kind convert(String text) {
            return OptionValues.label(Kind.class, text);
        }
    }
}
