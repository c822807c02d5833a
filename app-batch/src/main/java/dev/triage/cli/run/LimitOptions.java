package dev.triage.cli.run;

import dev.triage.cli.OptionValues;
import dev.triage.domain.retry.RetryPolicy;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How hard a run tries. */
final class LimitOptions {
    @Mixin
    WindowOptions window = new WindowOptions();

    @Option(
            names = "--tries",
            paramLabel = "N",
            order = 51,
            converter = OptionValues.OneOrMore.class,
            description = "Calls for one report in one run (default: 3).")
    int tries = 3;

    @Option(
            names = "--max-attempts",
            paramLabel = "N",
            order = 52,
            converter = OptionValues.OneOrMore.class,
            description = "Retryable failures before a report has failed for good (default: 9).")
    int maxAttempts = 9;

    @Option(
            names = "--corrections",
            paramLabel = "N",
            order = 53,
            converter = OptionValues.ZeroOrMore.class,
            description = "Times that the model is asked to mend an invalid value (default: 2; on agent, 0).")
    @Nullable
    Integer corrections;

    @Option(
            names = "--patience",
            paramLabel = "TIME",
            order = 54,
            description = "How long to wait out an outage or a rate limit (default: 10m).")
    Duration patience = Duration.ofMinutes(10);

    /** The executable re-prompts by itself. */
    RetryPolicy policy(BackendOptions.Kind backend) {
        int byDefault = backend == BackendOptions.Kind.AGENT ? 0 : 2;
        return new RetryPolicy(tries, maxAttempts, Objects.requireNonNullElse(corrections, byDefault), patience);
    }
}
