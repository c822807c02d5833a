package dev.triage.cli.run;

import dev.triage.ports.in.RunSettings;
import java.util.List;
import picocli.CommandLine.Option;

/** How this machine starts the Agent SDK's executable. */
final class AgentOptions {
    private final RunSettings.Builder settings;

    AgentOptions(RunSettings.Builder settings) {
        this.settings = settings;
    }

    @Option(
            names = "--claude",
            paramLabel = "PATH",
            order = 33,
            description = "The executable for agent (default: claude on the PATH).")
    void claude(String claude) {
        settings.claude(claude);
    }

    @Option(
            names = "--pass-env",
            paramLabel = "NAME",
            order = 34,
            description = "A variable that the executable may see too. May repeat.")
    void passEnv(List<String> passEnv) {
        settings.passEnv(passEnv);
    }
}
