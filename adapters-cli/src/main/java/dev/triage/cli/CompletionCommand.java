package dev.triage.cli;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.ExitCode;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print the completion script for bash and zsh.")
final class CompletionCommand implements Callable<Integer> {
    private final CliEnvironment cli;

    CompletionCommand(CliEnvironment cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        cli.out().print(AutoComplete.bash("triage", Cli.commandLine(cli, "")));
        return ExitCode.DONE;
    }
}
