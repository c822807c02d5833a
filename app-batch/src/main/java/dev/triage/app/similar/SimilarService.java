package dev.triage.app.similar;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.ReportText;
import dev.triage.domain.similar.IndexedReport;
import dev.triage.domain.similar.Match;
import dev.triage.domain.similar.Similarity;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.SimilarReport;
import dev.triage.ports.in.QueryUseCases;
import dev.triage.ports.in.SimilarUseCases;
import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.SearchIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Searches without the ledger's lock. It reads the ledger only in short turns, so that it never keeps a run waiting. */
public record SimilarService(LedgerDatabase database, QueryUseCases queries, Consumer<String> notices)
        implements SimilarUseCases {
    private static final int MATCHES_A_READ = 10_000;
    private static final int NOTE_EVERY = 100_000;

    private record NamedMatches(@Nullable String key, List<Match> matches) {}

    @Override
    public void earlierReports(ReportFilter filter, int limit, Consumer<SimilarReport> results) {
        requirePositive(limit);
        List<Map.Entry<Long, String>> picked = queries.reports(
                filter,
                reports -> reports.map(
                                report -> Map.entry(report.id(), report.status().key()))
                        .toList());
        int page = Math.max(1, MATCHES_A_READ / limit);
        try (SearchIndex.Searcher searcher = open()) {
            for (int from = 0; from < picked.size(); from += page) {
                describe(picked.subList(from, Math.min(from + page, picked.size())).stream()
                                .map(report -> new NamedMatches(
                                        report.getValue(),
                                        searcher.nearest(report.getKey(), IndexedReport::isEarlierThan, limit)))
                                .toList())
                        .forEach(results);
            }
        }
    }

    @Override
    public List<SimilarReport> reportsLike(String text, int limit) {
        requirePositive(limit);
        if (text.isBlank()) {
            throw new InvalidInput("There is no text to search for.");
        }
        String[] parts = (Similarity.ends(text.strip()) + "\n").split("\n", 2);
        try (SearchIndex.Searcher searcher = open()) {
            return describe(List.of(
                    new NamedMatches(null, searcher.nearest(ReportText.of(parts[0], parts[1]), limit))));
        }
    }

    @Override
    public boolean hasIndex() {
        return database.searchIndex().exists();
    }

    /** Says how far a long update of the index is. */
    static LongPredicate noting(Consumer<String> notes) {
        return indexed -> {
            if (indexed > 0 && indexed % NOTE_EVERY == 0) {
                notes.accept(String.format(Locale.ROOT, "Indexed %,d reports so far.", indexed));
            }
            return true;
        };
    }

    private SearchIndex.Searcher open() {
        database.existing();
        return database.searchIndex().open(database.indexSource(), true, noting(notices));
    }

    /** A report that was forgotten since the search is left out. */
    private List<SimilarReport> describe(List<NamedMatches> found) {
        Set<Long> ids = found.stream()
                .flatMap(it -> it.matches().stream())
                .map(Match::reportId)
                .collect(Collectors.toSet());
        Map<Long, IndexSource.ReportHeading> headings = database.indexSource().headings(ids);
        List<SimilarReport> rows = new ArrayList<>();
        for (NamedMatches each : found) {
            int rank = 0;
            for (Match match : each.matches()) {
                IndexSource.ReportHeading heading = headings.get(match.reportId());
                if (heading != null) {
                    rows.add(new SimilarReport(
                            each.key(),
                            ++rank,
                            match.reportId(),
                            heading.key(),
                            match.score(),
                            heading.title(),
                            heading.closed()));
                }
            }
        }
        return rows;
    }

    private static void requirePositive(int limit) {
        if (limit < 1) {
            throw new InvalidInput("The limit must be at least 1.");
        }
    }
}
