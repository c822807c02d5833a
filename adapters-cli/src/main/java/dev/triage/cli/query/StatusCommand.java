package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.WhenConverter;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.When;
import dev.triage.ports.audit.LedgerStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(description = "Show where the reports stand, what they cost, the last run, and what to do next.")
public final class StatusCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Option(
            names = "--check",
            order = 1,
            description =
                    "Only exit 1, with the reason, if the last run or retry halted, was lost, could not read an input, or is too old.")
    boolean check;

    @Option(
            names = "--max-age",
            paramLabel = "AGE",
            order = 2,
            converter = AgeConverter.class,
            description = "How old is too old for --check, such as 90m or 8d (default: 26h).")
    Duration maxAge = Duration.ofHours(26);

    @Mixin
    CommonOptions common = new CommonOptions();

    public StatusCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        LedgerStatus status = common.useCases(cli).queries().status();
        if (check) {
            List<String> faults = status.check().faults(maxAge, Instant.now());
            faults.forEach(cli::error);
            return faults.isEmpty() ? ExitCode.DONE : ExitCode.INCOMPLETE;
        } else if (common.format() == OutputFormat.TABLE) {
            new StatusText(status, new TextPrinter(cli.out()), common).print();
            new AttentionText(status.attention(), new TextPrinter(cli.out()), common).print();
        } else {
            ScriptValues.of(status)
                    .with("next", common.suggest(StatusText.nextCommand(status)))
                    .print(common.format(), cli.out());
        }
        return StandardOutput.finish(cli);
    }

    static final class AgeConverter implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            if (new WhenConverter().convert(text) instanceof When.Age age) {
                return age.duration();
            }
            throw new TypeConversionException("'" + text + "' is not an age, such as 26h or 8d");
        }
    }
}
