package dev.triage.cli.run;

import dev.triage.domain.Provider;
import dev.triage.ports.in.BackendKind;
import dev.triage.ports.in.RunSettings;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Through which backend the model answers. */
final class BackendOptions {
    private final RunSettings.Builder settings;

    @Mixin
    AgentOptions agent;

    BackendOptions(RunSettings.Builder settings) {
        this.settings = settings;
        this.agent = new AgentOptions(settings);
    }

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            order = 30,
            description = "messages (default), agent, or batches: half the price, within a day.")
    void backend(BackendKind backend) {
        settings.backend(backend);
    }

    @Option(
            names = "--provider",
            paramLabel = "NAME",
            order = 30,
            description = "Who serves Claude: anthropic (default), bedrock, vertex or foundry.")
    void provider(Provider provider) {
        settings.provider(provider);
    }

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            order = 32,
            description = "For one call (default: 4m, more for a long answer).")
    void timeout(Duration timeout) {
        settings.timeout(timeout);
    }
}
