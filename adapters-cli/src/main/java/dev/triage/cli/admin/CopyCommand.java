package dev.triage.cli.admin;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.CommonOptions;
import dev.triage.cli.common.ExitCode;
import dev.triage.cli.render.RowWriter;
import dev.triage.ports.in.AdminUseCases;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Copy the whole ledger to a new one, and check the counts.")
public final class CopyCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    @Option(names = "--to", paramLabel = "DB", required = true, order = 1, description = "Where the new ledger goes.")
    String to = "";

    @Mixin
    CommonOptions common = new CommonOptions();

    public CopyCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        AdminUseCases.Copied copied = common.useCases(cli).admin().copyTo(to);
        try (RowWriter out = common.format().writer(cli.out(), List.of("copied", "rows"))) {
            List.of("report", "revision", "attempt", "run")
                    .forEach(table -> out.row(List.of(table + "s", copied.rows().getOrDefault(table, 0L))));
        }
        cli.say("Copied to " + copied.ledgerName() + ". Every table has the same count on both sides.");
        return ExitCode.DONE;
    }
}
