package dev.triage.cli.run;

import dev.triage.cli.render.OutputFormat;
import dev.triage.cli.render.RawJson;
import dev.triage.cli.render.RowWriter;
import dev.triage.cli.render.TerminalText;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints each report's last result of a run. A line of JSON Lines has only the fields of its own case. */
final class ResultPrinter implements AutoCloseable {
    private static final List<String> OK = List.of("key", "ok", "value");
    private static final List<String> FAILED = List.of("key", "ok", "kind", "reason", "retryable");
    private static final List<String> BOTH = List.of("key", "ok", "value", "kind", "reason", "retryable");

    private final PrintWriter out;
    private final OutputFormat format;
    private final Map<List<String>, RowWriter> writers = new HashMap<>();

    ResultPrinter(PrintWriter out, OutputFormat format) {
        this.out = out;
        this.format = format;
    }

    void print(List<ReportStatus> reports) {
        for (ReportStatus report : reports) {
            if (format == OutputFormat.TABLE) {
                printLine("report", report.key());
                describe(report).forEach(this::printLine);
            } else {
                List<String> columns = format != OutputFormat.JSONL ? BOTH : report.ticket() != null ? OK : FAILED;
                writer(columns)
                        .row(columns.stream()
                                .map(column -> value(report, column))
                                .toList());
            }
        }
        out.flush();
    }

    /** A run with no results still prints a header or an empty array. One that was refused prints nothing. */
    void begin() {
        if (format == OutputFormat.JSON || format == OutputFormat.CSV) {
            writer(BOTH);
        }
    }

    @Override
    public void close() {
        writers.values().forEach(RowWriter::close);
    }

    private RowWriter writer(List<String> columns) {
        return writers.computeIfAbsent(columns, names -> format.writer(out, names));
    }

    private void printLine(String name, String value) {
        out.println(TerminalText.safe("%-12s %s".formatted(name, value)));
    }

    private static Map<String, String> describe(ReportStatus report) {
        if (report.ticket() != null) {
            return report.ticket().fields();
        }
        Map<String, String> lines = new LinkedHashMap<>();
        FAILED.stream().skip(2).forEach(column -> lines.put(column, String.valueOf(value(report, column))));
        return lines;
    }

    private static @Nullable Object value(ReportStatus report, String column) {
        Ticket ticket = report.ticket();
        FailureKind kind = report.kind();
        return switch (column) {
            case "key" -> report.key();
            case "ok" -> ticket != null;
            case "value" -> ticket == null ? null : new RawJson(ticket.json());
            case "kind" -> kind == null ? null : kind.label();
            case "reason" -> report.reason();
            default -> ticket != null ? null : report.state() != ReportState.FAILED;
        };
    }
}
