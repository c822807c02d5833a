package dev.triage.cli.run;

import dev.triage.cli.Shell;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** How this machine starts the Agent SDK's executable. */
final class AgentOptions {
    @Option(
            names = "--claude",
            paramLabel = "PATH",
            order = 33,
            description = "The executable for agent (default: claude on the PATH).")
    String claude = "claude";

    @Option(
            names = "--pass-env",
            paramLabel = "NAME",
            order = 34,
            description = "A variable that the executable may see too. May repeat.")
    List<String> passEnv = new ArrayList<>();

    /** A bare name is left for the PATH. */
    String executable(Shell shell) {
        return claude.contains("/") ? shell.path(claude).toString() : claude;
    }
}
