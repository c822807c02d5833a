package dev.triage.cli.run;

import dev.triage.cli.common.CliEnvironment;
import dev.triage.cli.common.FieldValue;
import dev.triage.cli.common.RemedyText;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerException;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.in.Notifier;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.UseCases;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who is told how a run went. They are told however it ends, and a failure to tell them changes no exit code. */
final class MonitoringOptions {
    @Option(
            names = "--notify",
            paramLabel = "URL",
            order = 60,
            description =
                    "A chat's incoming webhook, to hear of a halt or unreadable input. It is a secret, so set TRIAGE_NOTIFY instead.")
    @Nullable
    String webhook;

    @Option(
            names = "--notify-where",
            paramLabel = "FIELD=VALUE",
            order = 61,
            converter = FieldValue.Converter.class,
            description = "Hear of tickets that newly match too, as in severity=critical. May repeat.")
    List<FieldValue> where = new ArrayList<>();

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
        Notifier notifier = null;
        boolean broke = true;
        try {
            if (webhook != null) {
                notifier = useCases.notifier(webhook, FieldValue.byField(where));

            } else if (!where.isEmpty()) {
                cli.warn("--notify-where tells nobody, as TRIAGE_NOTIFY is not set.");
            }
            RunSettings settings = readSettings.get();
            if (notifier != null) {
                notifier.checkFields(settings);
            }
            int exit = run.applyAsInt(settings);
            broke = false;
            return exit;
        } finally {
            if (metricsFile != null) {
                writeMetrics(metricsFile, useCases, broke, cli);
            }
            if (notifier != null) {
                notifier.send(broke).ifPresent(cli::warn);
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
