package dev.triage.cli.admin;

import static java.util.Objects.requireNonNull;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.WhenConverter;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TextPrinter;
import dev.triage.domain.When;
import dev.triage.ports.audit.PruneResult;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Remove old texts and their raw outputs for good. Tickets, reviews and costs stay.")
public final class PruneCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Option(
            names = "--before",
            paramLabel = "WHEN",
            required = true,
            order = 1,
            converter = WhenConverter.class,
            description = "The texts that were stored before then: a date, a time, or an age such as 90d.")
    @Nullable
    When before;

    @Option(names = "--dry-run", order = 2, description = "Say what would be removed, and remove nothing.")
    boolean dryRun;

    @Mixin
    CommonOptions common = new CommonOptions();

    public PruneCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        PruneResult result = common.useCases(cli).admin().prune(requireNonNull(before), dryRun);
        cli.say((dryRun ? "Would prune " : "Pruned ") + Phrases.count(result.texts(), "text") + " stored before "
                + TextPrinter.time(result.before()) + ".");
        if (result.skipped() > 0) {
            cli.warn("  reports that were waiting for a call, and are skipped for good: "
                    + Phrases.number(result.skipped()));
        }
        if (result.submitted() > 0) {
            cli.say("  reports in an open batch, whose raw outputs the next prune removes: "
                    + Phrases.number(result.submitted()));
        }
        if (!dryRun && result.texts() > 0 && result.warning() != null) {
            cli.say(result.warning());
        }
        return ExitCode.DONE;
    }
}
