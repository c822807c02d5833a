package dev.triage.cli;

import dev.triage.cli.common.ExitCode;
import dev.triage.cli.common.Shell;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print the completion script for bash and zsh.")
final class CompletionCommand implements Callable<Integer> {
    private final Shell shell;

    CompletionCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        shell.out().print(AutoComplete.bash("triage", Cli.commandLine(shell, "")));
        return ExitCode.DONE;
    }
}
