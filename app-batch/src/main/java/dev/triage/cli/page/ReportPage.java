package dev.triage.cli.page;

import dev.triage.domain.retry.ReportState;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.out.LedgerSnapshot;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** All that the page shows, a component a section. */
public final class ReportPage {
    private final Html html = new Html();
    private final Sections sections;

    /** The note is a line from whoever sends the page, or empty. */
    public record Heading(String title, String note, Instant writtenAt) {
        String written() {
            return Text.time(writtenAt);
        }
    }

    record Sections(
            Heading heading,
            Glance glance,
            Nights nights,
            List<BarChart> barCharts,
            TicketFields fields,
            Listing listing) {}

    /**
     * Reads all it needs at once, so the page may be written after the snapshot has ended.
     *
     * @param latestRuns the last run and any that it would hide, newest first
     * @param choices the schema's top-level fields in order, each with its values if it is an enum or a boolean
     */
    public ReportPage(
            Heading heading,
            LedgerSnapshot ledger,
            LedgerOverview overview,
            List<RunEntry> latestRuns,
            LedgerSnapshot.Problems problems,
            Map<String, List<String>> choices) {
        TicketFields fields = TicketFields.of(choices);
        Census census = new Census(ledger, overview, fields);
        List<BarChart> barCharts = new ArrayList<>();
        if (!overview.failures().isEmpty()) {
            barCharts.add(Failures.chart(overview));
        }
        if (overview.count(ReportState.RESOLVED) > 0) {
            fields.facets().forEach(facet -> barCharts.add(facet.chart()));
        }
        sections = new Sections(
                heading,
                new Glance(overview, latestRuns, problems, fields.flagsHumans() ? census.count(Group.HUMAN) : null),
                Nights.of(ledger.runs(), overview.unknownCosts()),
                barCharts,
                fields,
                Listing.of(census, id -> Row.of(ledger.story(id).orElseThrow(), fields), html::bytes));
    }

    public void write(Writer out) {
        html.write(sections, out);
    }

    /** The reports that the charts count and the table has no room for. */
    public long leftOut() {
        return sections.listing().omitted();
    }
}
