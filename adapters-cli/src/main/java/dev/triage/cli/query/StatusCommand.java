package dev.triage.cli.query;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.TextPrinter;
import dev.triage.ports.audit.LedgerStatus;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show where the reports stand, what they cost, the last run, and what to do next.")
public final class StatusCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Mixin
    CommonOptions common = new CommonOptions();

    public StatusCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        LedgerStatus status = common.useCases(cli).queries().status();
        if (common.format() == OutputFormat.TABLE) {
            new StatusText(status, new TextPrinter(cli.out()), common).print();
        } else {
            ScriptValues.of(status)
                    .with("next", common.suggest(StatusText.nextCommand(status)))
                    .print(common.format(), cli.out());
        }
        return StandardOutput.finish(cli);
    }
}
