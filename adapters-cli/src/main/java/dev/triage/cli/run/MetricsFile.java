package dev.triage.cli.run;

import dev.triage.cli.query.OutputFile;
import dev.triage.cli.render.CellText;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.RunEntry;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of the ledger and its last run in Prometheus's text format, for node_exporter's textfile collector. */
final class MetricsFile {
    private final OutputFile file;

    MetricsFile(Path path) {
        this.file = new OutputFile(path, "--metrics");
    }

    /** The status is null if the ledger cannot be read. {@code broke} says that the command ended in an error. */
    void write(@Nullable LedgerStatus status, boolean broke) {
        file.write(out -> {
            boolean success =
                    !broke && status != null && status.check().faults().isEmpty();
            gauge(
                    out,
                    "last_run_success",
                    "1 unless the last run could not start, halted, was lost or could not read an input.",
                    success ? 1 : 0);
            gauge(
                    out,
                    "last_run_timestamp_seconds",
                    "When the last run ended, or failed to start.",
                    Instant.now().getEpochSecond());
            if (status != null) {
                RunEntry last = status.check().last();
                if (last != null && !broke) {
                    writeRun(out, last, status.check().problems());
                }
                writeLedger(out, status);
            }
        });
    }

    private static void writeRun(PrintWriter out, RunEntry run, long problems) {
        gauge(
                out,
                "last_run_duration_seconds",
                "How long the last run took.",
                BigDecimal.valueOf(
                        Duration.between(run.startedAt(), run.lastSeenAt()).toMillis(), 3));
        Map<RunHalt.Cause, Long> halts = new EnumMap<>(RunHalt.Cause.class);
        Stream.of(RunHalt.Cause.values()).forEach(cause -> halts.put(cause, cause == run.haltCause() ? 1L : 0L));
        gauges(out, "last_run_halted", "1 for the cause that halted the last run.", "cause", halts);
        gauge(out, "last_run_input_problems", "Files and records that the last run could not read.", problems);
        gauges(
                out,
                "last_run_reports",
                "The reports that the last run worked on, by where it left them.",
                "state",
                new EnumMap<>(Map.of(
                        ReportState.RESOLVED,
                        run.resolved(),
                        ReportState.RETRYABLE,
                        run.retryable(),
                        ReportState.FAILED,
                        run.failed())));
        gauge(out, "last_run_calls", "The last run's calls to the model.", run.attempts());
        gauge(out, "last_run_cost_usd", "What the last run cost.", run.cost());
    }

    private static void writeLedger(PrintWriter out, LedgerStatus status) {
        LedgerOverview overview = status.overview();
        gauges(out, "reports", "The ledger's reports.", "state", overview.states());
        Map<FailureKind, Long> failures = new EnumMap<>(FailureKind.class);
        Stream.of(FailureKind.values()).forEach(kind -> failures.put(kind, 0L));
        overview.failures().forEach(count -> failures.merge(count.kind(), count.reports(), Long::sum));
        gauges(out, "unresolved_reports", "Retryable and failed reports, by their last failure.", "kind", failures);
        gauge(out, "stale_tickets", "Tickets from an earlier schema or instructions.", overview.stale());
        gauge(
                out,
                "open_message_batches",
                "Message batches that a run has yet to collect.",
                status.messageBatches().size());
        gauge(out, "cost_usd", "What all runs have cost.", overview.costIfKnown());
    }

    /** A value that is unknown is left out, as zero would be wrong. */
    private static void gauge(PrintWriter out, String name, String help, @Nullable Number value) {
        if (value != null) {
            header(out, name, help);
            out.print("triage_" + name + " " + CellText.text(value) + "\n");
        }
    }

    private static void gauges(
            PrintWriter out, String name, String help, String label, Map<? extends LowerCaseEnum, Long> values) {
        header(out, name, help);
        values.forEach((key, value) ->
                out.print("triage_" + name + "{" + label + "=\"" + key.label() + "\"} " + value + "\n"));
    }

    private static void header(PrintWriter out, String name, String help) {
        out.print("# HELP triage_" + name + " " + help + "\n# TYPE triage_" + name + " gauge\n");
    }
}
