package dev.triage.cli.page;

import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.Attention;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.ReportGroup;
import dev.triage.ports.audit.ReportHistory;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The HTML page about a ledger. It holds all that it shows, so it can be written after the ledger is closed. */
public final class ReportPage {
    private final PageTemplates templates = new PageTemplates();
    private final PageSections sections;

    /** The note is a line from whoever sends the page, and the filter is in words. Either may be empty. */
    public record PageHeading(String title, String note, String filter, Instant writtenAt) {
        String written() {
            return PageText.time(writtenAt);
        }
    }

    record PageSections(
            PageHeading heading,
            @Nullable AttentionSection attention,
            SummarySection overview,
            NightlyCharts nights,
            List<BarChart> barCharts,
            FieldLayout fields,
            ReportTable table) {}

    /** Takes as many of the reports as its table has room for. */
    public ReportPage(PageHeading heading, LedgerStatistics statistics, Stream<ReportHistory> reports) {
        LedgerStatus status = statistics.status();
        LedgerOverview overview = status.overview();
        FieldLayout fields = FieldLayout.of(statistics.fields());
        DuplicateLinks links = new DuplicateLinks(statistics.duplicates());
        List<BarChart> barCharts = new ArrayList<>();
        if (overview.failures().stream().anyMatch(it -> it.open() > 0)) {
            barCharts.add(FailureChart.chart(overview));
        }
        if (overview.count(ReportState.RESOLVED) > 0) {
            String noun = statistics.count(ReportGroup.CLOSED) > 0 ? "open ticket" : "ticket";
            statistics.fields().stream()
                    .filter(it -> !it.choices().isEmpty())
                    .forEach(field -> barCharts.add(BarChart.of(field, noun)));
        }
        Attention attention = status.attention();
        sections = new PageSections(
                heading,
                attention.runId() == 0
                        ? null
                        : new AttentionSection(
                                attention.runId(),
                                attention.reports(),
                                statistics.count(ReportGroup.HUMAN)
                                        + statistics.count(ReportGroup.FAILED)
                                        - attention.reports(),
                                attention.worst().stream()
                                        .map(it -> ReportTableRow.of(it, fields, links))
                                        .toList()),
                new SummarySection(
                        overview,
                        status.runs(),
                        status.problems(),
                        fields.flagsHumans() ? statistics.count(ReportGroup.HUMAN) : null),
                NightlyCharts.of(statistics.runs(), statistics.outcomes(), overview.unknownCosts()),
                barCharts,
                fields,
                ReportTable.of(
                        statistics.groups(),
                        statistics.duplicates(),
                        reports.map(it -> ReportTableRow.of(it, fields, links)).iterator(),
                        templates::bytes));
    }

    public void write(Writer out) {
        templates.write(sections, out);
    }

    /** The reports that the charts count and the table has no room for. */
    public long leftOut() {
        return sections.table().omitted();
    }
}
