package dev.triage.cli.admin;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.ReportKeyOptions;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.AdminUseCases;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Remove a report's text, outputs and errors for good. Its cost stays.")
public final class ForgetCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    ReportKeyOptions named = new ReportKeyOptions();

    @Option(names = "--note", paramLabel = "TEXT", order = 3, description = "Why, for the audit trail. It is kept.")
    @Nullable
    String note;

    @Mixin
    CommonOptions common = new CommonOptions();

    public ForgetCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        ReportFilter reports =
                named.choice().orElseThrow(() -> new InvalidInput("Name a report, as in `triage forget BUG-17`."));
        AdminUseCases.Forgotten result = common.useCases(cli).admin().forget(reports, note);
        int forgotten = result.reports();
        cli.say("Forgot " + Phrases.count(forgotten, "report") + ". Imports will leave "
                + (forgotten == 1 ? "it" : "them")
                + " out. Your input files, exports and copies of the ledger still hold the text.");
        result.warning().ifPresent(cli::say);
        return ExitCode.DONE;
    }
}
