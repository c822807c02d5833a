package dev.triage.cli.query;

import dev.triage.cli.render.DisplayWidth;
import dev.triage.cli.render.OutputColumn;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.Ticket;
import dev.triage.ports.audit.ReportEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of the table that {@code list} prints: those that say something about the reports at its top. */
final class ReportListColumns {
    private static final int WIDEST_VALUE = 20;

    private ReportListColumns() {}

    static List<OutputColumn<ReportEntry>> of(List<ReportEntry> reports) {
        List<OutputColumn<ReportEntry>> columns = new ArrayList<>();
        columns.add(new OutputColumn<>("key", report -> report.status().key()));
        columns.add(new OutputColumn<>("state", report -> report.status().state()));
        if (reports.stream()
                .anyMatch(report -> report.stale() || report.status().kind() != null)) {
            columns.add(new OutputColumn<>(
                    "kind",
                    report -> report.stale() ? "(stale)" : report.status().kind()));
        }
        Map<String, Double> widths = reports.stream()
                .flatMap(report -> Stream.ofNullable(report.status().ticket()))
                .flatMap(ticket -> ticket.fields().entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        LinkedHashMap::new,
                        Collectors.averagingInt(field -> field.getValue().length())));
        widths.forEach((field, width) -> {
            if (Phrases.isShortField(field, width)) {
                columns.add(
                        new OutputColumn<>(field, report -> cell(report.status().ticket(), field)));
            }
        });
        if (reports.stream().anyMatch(ReportEntry::reviewed)) {
            columns.add(new OutputColumn<>("reviewed", report -> report.reviewed() ? "yes" : ""));
        }
        columns.add(
                new OutputColumn<>("title", report -> (report.facts().isClosed() ? "(closed) " : "") + report.title()));
        return columns;
    }

    private static String cell(@Nullable Ticket ticket, String field) {
        return ticket == null
                ? ""
                : DisplayWidth.cut(DisplayWidth.oneLine(String.join(",", ticket.values(field))), WIDEST_VALUE);
    }
}
