package dev.triage.app.cli.run;

import com.sun.management.OperatingSystemMXBean;
import dev.triage.app.cli.Values;
import dev.triage.domain.health.Window;
import dev.triage.domain.next.Policy;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How hard a run tries. */
final class LimitOptions {
    private static final int MOST_CALLS_IN_FLIGHT = 2_048;
    private static final int MOST_PROCESSES = 16;

    /** Twice what one takes, so that half of the memory stays free. */
    private static final long BYTES_A_PROCESS = 300L << 20;

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            order = 50,
            converter = Concurrency.class,
            description = "Calls in flight (default: the run finds it out).")
    @Nullable
    Integer concurrency;

    @Option(
            names = "--tries",
            paramLabel = "N",
            order = 51,
            converter = Values.OneOrMore.class,
            description = "Calls for one report in one run (default: 3).")
    int tries = 3;

    @Option(
            names = "--max-attempts",
            paramLabel = "N",
            order = 52,
            converter = Values.OneOrMore.class,
            description = "Retryable failures before a report has failed for good (default: 9).")
    int maxAttempts = 9;

    @Option(
            names = "--corrections",
            paramLabel = "N",
            order = 53,
            converter = Values.ZeroOrMore.class,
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
    Policy policy(BackendOptions.Kind backend) {
        int byDefault = backend == BackendOptions.Kind.AGENT ? 0 : 2;
        return new Policy(tries, maxAttempts, Objects.requireNonNullElse(corrections, byDefault), patience);
    }

    Window window(BackendOptions.Kind backend) {
        if (concurrency != null) {
            return Window.of(concurrency);
        }
        return Window.findingItsSize(backend == BackendOptions.Kind.AGENT ? processesThatFit() : Window.LARGEST);
    }

    /** In a container, the JVM gives the container's memory. */
    private static int processesThatFit() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return (int) Math.max(1, Math.min(memory / BYTES_A_PROCESS, MOST_PROCESSES));
    }

    static final class Concurrency implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Values.between(1, MOST_CALLS_IN_FLIGHT, text);
        }
    }
}
