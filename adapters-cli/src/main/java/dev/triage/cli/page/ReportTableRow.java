package dev.triage.cli.page;

import dev.triage.cli.render.CellText;
import dev.triage.cli.render.Phrases;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.domain.review.Severity;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportGroup;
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
 * @param places of its ticket's values among each filter's options
 * @param urgency higher is worse
 * @param run and {@code date} are those of its last attempt, or zero and empty
 * @param span the columns that its text takes: with no ticket, those of the fields too
 */
record ReportTableRow(
        long id,
        String duplicateOf,
        String duplicates,
        String key,
        String link,
        String title,
        ReportGroup group,
        boolean reviewedAndClosed,
        boolean stale,
        String lead,
        String kind,
        List<FieldCell> cells,
        List<FieldCell> otherFields,
        @Nullable AttemptList attempts,
        String places,
        int urgency,
        long run,
        String date,
        int span) {

    record FieldCell(String name, String value) {}

    static ReportTableRow of(ReportHistory history, FieldLayout fields, DuplicateLinks links) {
        ReportEntry report = history.report();
        ReportStatus status = report.status();
        Ticket ticket = status.ticket();
        Map<String, String> values = ticket == null ? Map.of() : ticket.fields();
        Function<String, FieldCell> cell = field -> new FieldCell(
                PageText.label(field),
                ticket == null
                        ? ""
                        : PageText.clip(ticket.values(field).stream()
                                .map(PageText::value)
                                .collect(Collectors.joining(", "))));
        ReportHistory.AttemptEntry last = history.attempts().isEmpty()
                ? null
                : history.attempts().get(history.attempts().size() - 1);
        return new ReportTableRow(
                report.id(),
                links.originalOf(report.id()),
                links.duplicatesOf(report.id()),
                PageText.clip(status.key()),
                PageText.link(report.url()),
                PageText.clip(report.title()),
                ReportGroup.of(status, report.facts().isClosed(), report.reviewed()),
                report.reviewed() && report.facts().isClosed(),
                report.stale(),
                PageText.clip(ticket == null ? status.reason() : values.get(fields.lead())),
                CellText.text(status.kind()),
                ticket == null ? List.of() : fields.columns().stream().map(cell).toList(),
                values.keySet().stream()
                        .filter(field -> !fields.hasPlace(field))
                        .map(cell)
                        .toList(),
                ticket == null && last != null ? AttemptList.of(history.attempts()) : null,
                ticket == null
                        ? ""
                        : fields.filters().stream()
                                .map(field -> field.places(ticket))
                                .collect(Collectors.joining(" ")),
                Severity.rank(ticket),
                last == null ? 0 : last.runId(),
                last == null ? "" : PageText.date(last.startedAt()),
                ticket == null ? 1 + fields.columns().size() : 1);
    }

    String more() {
        return otherFields.isEmpty() ? "" : Phrases.count(otherFields.size(), "more field");
    }

    String groupTitle() {
        return PageText.title(group);
    }
}
