package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.ports.in.RunSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Read reports into the ledger, and call no model. Needs no key.")
public final class ImportCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders, trackers' URLs, or - for one report from standard input.")
    List<String> paths = new ArrayList<>();

    @Mixin
    InputOptions input = new InputOptions();

    @Mixin
    CommonOptions common = new CommonOptions();

    public ImportCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        try (RunMessages messages = new RunMessages(cli)) {
            RunSummary summary = common.useCases(cli).runs().importReports(input.of(paths, cli), messages);
            if (summary.halt() != null) {
                messages.clearLine();
                cli.error(HaltAdvice.of(summary.halt()));
                return ExitCode.HALTED;
            }
            return summary.problems() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
        }
    }
}
