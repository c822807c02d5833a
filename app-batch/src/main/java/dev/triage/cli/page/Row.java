package dev.triage.cli.page;

import dev.triage.cli.render.Cells;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One report in the table.
 *
 * @param lead the gist of its ticket, or why it has none
 * @param places of its ticket's values among each facet's, for the filters
 * @param urgency its severity on the built-in scale, if it has one
 * @param run and {@code date} are those of its last attempt, or zero and empty
 * @param span the columns that its text takes: with no ticket, those of the fields too
 */
record Row(
        String key,
        String link,
        String title,
        Group group,
        boolean stale,
        String lead,
        String kind,
        List<Cell> cells,
        List<Cell> otherFields,
        @Nullable Attempts attempts,
        String places,
        int urgency,
        long run,
        String date,
        int span) {
    private static final List<String> SEVERITIES = List.of("low", "medium", "high", "critical");

    record Cell(String name, String value) {}

    static Row of(ReportHistory story, TicketFields fields) {
        ReportEntry report = story.report();
        ReportStatus standing = report.status();
        Ticket ticket = standing.ticket();
        Map<String, String> values = ticket == null ? Map.of() : ticket.fields();
        Function<String, Cell> cell =
                field -> new Cell(Text.label(field), values.containsKey(field) ? Facet.spelled(values.get(field)) : "");
        ReportHistory.Call last = story.attempts().isEmpty()
                ? null
                : story.attempts().get(story.attempts().size() - 1);
        return new Row(
                Text.clip(standing.key()),
                Text.link(report.url()),
                Text.clip(report.title()),
                Group.of(standing),
                report.stale(),
                Text.clip(ticket == null ? standing.reason() : values.get(fields.lead())),
                Cells.text(standing.kind()),
                ticket == null ? List.of() : fields.columns().stream().map(cell).toList(),
                values.keySet().stream()
                        .filter(field -> !fields.hasPlace(field))
                        .map(cell)
                        .toList(),
                ticket == null && last != null ? Attempts.of(story.attempts()) : null,
                ticket == null
                        ? ""
                        : fields.facets().stream()
                                .map(facet -> Integer.toString(facet.place(ticket)))
                                .collect(Collectors.joining(" ")),
                SEVERITIES.indexOf(values.getOrDefault("severity", "")),
                last == null ? 0 : last.runId(),
                last == null ? "" : Text.date(last.startedAt()),
                ticket == null ? 1 + fields.columns().size() : 1);
    }

    String more() {
        return otherFields.isEmpty() ? "" : Phrases.count(otherFields.size(), "more field");
    }
}
