package dev.triage.cli.run;

import dev.triage.ports.in.RunSettings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which model answers, and through which backend. */
final class ModelOptions {
    private final RunSettings.Builder settings;

    @Mixin
    BackendOptions backend;

    ModelOptions(RunSettings.Builder settings) {
        this.settings = settings;
        this.backend = new BackendOptions(settings);
    }

    @Option(names = "--model", paramLabel = "MODEL", order = 31, description = "Default: claude-haiku-5-5.")
    void model(String model) {
        settings.model(model);
    }
}
