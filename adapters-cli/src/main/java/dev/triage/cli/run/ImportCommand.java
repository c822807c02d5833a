package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.HaltAdvice;
import dev.triage.cli.render.Phrases;
import dev.triage.cli.render.TerminalText;
import dev.triage.domain.Request;
import dev.triage.domain.intake.Report;
import dev.triage.ports.in.ImportPreview;
import dev.triage.ports.in.RunSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Read reports into the ledger, and call no model. Needs no key.")
public final class ImportCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files and folders, trackers' URLs, or - for one report from standard input.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--dry-run",
            order = 1,
            description =
                    "Show how the files are read, and the first reports as the model would get them. Stores nothing.")
    boolean dryRun;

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
            if (dryRun) {
                return show(common.useCases(cli).runs().previewImport(input.of(paths, cli), messages), messages);
            }
            RunSummary summary = common.useCases(cli).runs().importReports(input.of(paths, cli), messages);
            if (summary.halt() != null) {
                messages.clearLine();
                cli.error(HaltAdvice.of(summary.halt()));
                return ExitCode.HALTED;
            }
            return summary.problems() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
        }
    }

    private int show(ImportPreview preview, RunMessages messages) {
        messages.note("Would read " + Phrases.count(preview.reports(), "report") + ".");
        messages.noteAll(preview.notes());
        for (Report report : preview.first()) {
            cli.out()
                    .println(TerminalText.safe("Key: " + report.key() + "\n"
                            + Request.of(report.text()).prompt() + "\n"));
        }
        cli.out().flush();
        messages.note("This was a dry run. Nothing was stored.");
        return preview.problems() == 0 ? ExitCode.DONE : ExitCode.INCOMPLETE;
    }
}
