package dev.triage.app.similar;

import dev.triage.domain.PromptContext;
import dev.triage.domain.similar.Match;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.SearchIndex;
import dev.triage.ports.out.SimilarStore;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the other reports that a report's prompt may show. */
public final class NeighbourFinder implements AutoCloseable {

    private final SearchIndex.Searcher searcher;
    private final SimilarStore store;
    private @Nullable Set<Long> reviewed;

    /** With {@code keep} false the index stays as it was, as a rehearsal needs. */
    public NeighbourFinder(SearchIndex index, SimilarStore store, boolean keep, StopSignal stop, RunListener listener) {
        this.store = store;
        this.searcher = index.open(
                store.indexSource(), keep, SimilarService.noting(listener::note).and(indexed -> !stop.raised()));
    }

    List<Match> candidates(long reportId) {
        return searcher.nearest(
                reportId,
                (other, own) -> other.isEarlierThan(own) && other.mayBeShownTo(own),
                PromptContext.CANDIDATES);
    }

    /** Never the report itself, so that it is not shown its own review. */
    public List<Match> examples(long reportId, int count) {
        if (count == 0) {
            return List.of();
        }
        Set<Long> eligible = reviewed == null ? store.reviewed() : reviewed;
        reviewed = eligible;
        return eligible.isEmpty()
                ? List.of()
                : searcher.nearest(
                        reportId, (other, own) -> eligible.contains(other.id()) && other.mayBeShownTo(own), count);
    }

    @Override
    public void close() {
        searcher.close();
    }
}
