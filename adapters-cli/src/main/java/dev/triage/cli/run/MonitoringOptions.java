package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.RemedyText;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerException;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.UseCases;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who is told how a run went. They are told however it ends, and a failure to tell them changes no exit code. */
final class MonitoringOptions {

    @Option(
            names = "--metrics",
            paramLabel = "FILE",
            order = 62,
            description = "Write Prometheus metrics to this file when the run ends.")
    @Nullable
    String metrics;

    /** Returns the run's exit code. */
    int watch(
            Supplier<RunSettings> readSettings, ToIntFunction<RunSettings> run, UseCases useCases, CliEnvironment cli) {
        MetricsFile metricsFile = metrics == null ? null : new MetricsFile(cli.path(metrics));

        boolean broke = true;
        try {

            RunSettings settings = readSettings.get();

            int exit = run.applyAsInt(settings);
            broke = false;
            return exit;
        } finally {
            if (metricsFile != null) {
                writeMetrics(metricsFile, useCases, broke, cli);
            }
        }
    }

    private static void writeMetrics(MetricsFile file, UseCases useCases, boolean broke, CliEnvironment cli) {
        try {
            file.write(statusOf(useCases), broke);
        } catch (InvalidInput e) {
            cli.warn(RemedyText.of(e));
        }
    }

    private static @Nullable LedgerStatus statusOf(UseCases useCases) {
        try {
            return useCases.queries().status();
        } catch (InvalidInput | LedgerException e) {
            return null; // The run has met it too, and says so.
        }
    }
}
