package dev.triage.cli.query;

import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.Shell;
import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.TextPrinter;
import dev.triage.ports.audit.LedgerStatus;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show where the reports stand, what they cost, the last run, and what to do next.")
public final class StatusCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    CommonOptions common = new CommonOptions();

    public StatusCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        LedgerStatus status = common.useCases(shell).queries().status();
        if (common.format() == OutputFormat.TABLE) {
            new StatusText(status, new TextPrinter(shell.out()), common).print();
        } else {
            ScriptValues.of(status)
                    .with("next", common.suggest(StatusText.nextCommand(status)))
                    .print(common.format(), shell.out());
        }
        return StandardOutput.finish(shell);
    }
}
