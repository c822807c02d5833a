package dev.triage.cli.run;

import dev.triage.cli.common.OptionValues;
import dev.triage.ports.in.RunSettings;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How hard a run tries. */
final class RetryOptions {
    private final RunSettings.Builder settings;

    @Mixin
    ConcurrencyOptions concurrency;

    RetryOptions(RunSettings.Builder settings) {
        this.settings = settings;
        this.concurrency = new ConcurrencyOptions(settings);
    }

    @Option(
            names = "--tries",
            paramLabel = "N",
            order = 51,
            converter = OptionValues.OneOrMore.class,
            description = "Calls for one report in one run (default: 3).")
    void tries(int tries) {
        settings.tries(tries);
    }

    @Option(
            names = "--max-attempts",
            paramLabel = "N",
            order = 52,
            converter = OptionValues.OneOrMore.class,
            description = "Retryable failures before a report has failed for good (default: 9).")
    void maxAttempts(int maxAttempts) {
        settings.maxAttempts(maxAttempts);
    }

    @Option(
            names = "--corrections",
            paramLabel = "N",
            order = 53,
            converter = OptionValues.ZeroOrMore.class,
            description = "Times that the model is asked to mend an invalid value (default: 2; on agent, 0).")
    void corrections(int corrections) {
        settings.corrections(corrections);
    }

    @Option(
            names = "--patience",
            paramLabel = "TIME",
            order = 54,
            description = "How long to wait out an outage or a rate limit (default: 10m).")
    void patience(Duration patience) {
        settings.patience(patience);
    }
}
