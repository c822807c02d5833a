package dev.triage.cli.page;

import dev.triage.cli.render.Phrases;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The top of the page: what the last run brought that is open and needs a person.
 *
 * @param earlier such reports from other runs
 */
record AttentionSection(long runId, long reports, long earlier, List<ReportTableRow> rows) {
    String headline() {
        return Phrases.attention(reports, false, runId);
    }

    boolean any() {
        return !rows.isEmpty();
    }

    String rest() {
        return Stream.of(
                        reports > rows.size() ? Phrases.number(reports - rows.size()) + " more from this run" : "",
                        earlier > 0 ? Phrases.number(earlier) + " from earlier runs" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" and "));
    }
}
