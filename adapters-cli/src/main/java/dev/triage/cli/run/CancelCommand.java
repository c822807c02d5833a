package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.RunSummary;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Cancel the open Message Batches, and keep the results that they had. Sends nothing new.")
public final class CancelCommand implements Callable<Integer> {
    private final CliEnvironment cli;
    private final RunSettings.Builder settings = RunSettings.builder();

    @Option(
            names = "--abandon",
            order = 1,
            description = "Give up on the batches that this key cannot cancel. Their reports are paid for again.")
    boolean abandon;

    @Mixin
    RetryOptions retries = new RetryOptions(settings);

    @Mixin
    CommonOptions common = new CommonOptions();

    public CancelCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        try (RunMessages output = new RunMessages(cli)) {
            Optional<RunSummary> summary = common.useCases(cli).runs().cancel(abandon, settings.build(), output);
            if (summary.isEmpty()) {
                output.note("No batch is open.");
                return ExitCode.DONE;
            }
            return finish(summary.get(), output);
        }
    }

    private int finish(RunSummary summary, RunMessages output) {
        List<OpenMessageBatch> left = summary.openMessageBatches();
        output.note("Run " + summary.runId() + ": " + RunOutput.counts(summary.totals()) + ". Cost: "
                + Phrases.dollars(summary.totals().cost()) + ".");
        if (summary.halt() != null) {
            output.note(HaltAdvice.of(summary.halt()));
            return ExitCode.HALTED;
        }
        for (OpenMessageBatch batch : left) {
            output.note("Left open: " + batch.name()
                    + ". The reply to its creation was lost, and until it ends it cannot be"
                    + " told from another program's. Cancel again later, or give it up with `"
                    + common.suggest("cancel --abandon") + "`.");
        }
        return left.isEmpty() ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }
}
