package dev.triage.cli.page;

import dev.triage.domain.retry.ReportState;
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

/** The HTML page about a ledger. It holds all that it shows, so it can be written after the ledger is closed. */
public final class ReportPage {
    private final PageTemplates templates = new PageTemplates();
    private final PageSections sections;

    /** The note is a line from whoever sends the page, or empty. */
    public record PageHeading(String title, String note, Instant writtenAt) {
        String written() {
            return PageText.time(writtenAt);
        }
    }

    record PageSections(
            PageHeading heading,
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
        List<BarChart> barCharts = new ArrayList<>();
        if (!overview.failures().isEmpty()) {
            barCharts.add(FailureChart.chart(overview));
        }
        if (overview.count(ReportState.RESOLVED) > 0) {
            fields.choiceFields().forEach(field -> barCharts.add(field.chart()));
        }
        sections = new PageSections(
                heading,
                new SummarySection(
                        overview,
                        status.runs(),
                        status.problems(),
                        fields.flagsHumans() ? statistics.count(ReportGroup.HUMAN) : null),
                NightlyCharts.of(statistics.runs().stream(), overview.unknownCosts()),
                barCharts,
                fields,
                ReportTable.of(
                        statistics.groups(),
                        reports.map(it -> ReportTableRow.of(it, fields)).iterator(),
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
