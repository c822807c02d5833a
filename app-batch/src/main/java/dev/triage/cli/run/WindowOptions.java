package dev.triage.cli.run;

import com.sun.management.OperatingSystemMXBean;
import dev.triage.cli.OptionValues;
import dev.triage.domain.health.ConcurrencyWindow;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** How many calls this machine keeps in flight. */
final class WindowOptions {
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

    ConcurrencyWindow of(BackendOptions.Kind backend) {
        if (concurrency != null) {
            return ConcurrencyWindow.of(concurrency);
        }
        return ConcurrencyWindow.findingItsSize(
                backend == BackendOptions.Kind.AGENT ? processesThatFit() : ConcurrencyWindow.LARGEST);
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
            return OptionValues.between(1, MOST_CALLS_IN_FLIGHT, text);
        }
    }
}
