package dev.triage.app.similar;

import dev.triage.domain.retry.DueReport;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.LedgerDatabase;
import dev.triage.ports.out.SearchIndex;
import dev.triage.ports.out.SimilarStore;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The step between intake and triage: it stores the other reports that each due report is to be shown. */
public record SimilarStep(SearchIndex index, boolean duplicates, int examples) {
    private static final int CHUNK = 500;

    /** Null unless the settings ask for it. */
    public static @Nullable SimilarStep of(RunSettings settings, LedgerDatabase database) {
        return settings.duplicates() || settings.examples() > 0
                ? new SimilarStep(database.searchIndex(), settings.duplicates(), settings.examples())
                : null;
    }

    /** With {@code keepIndex} false the index stays as it was, as a rehearsal needs. */
    public void run(
            SimilarStore store,
            long runId,
            Iterator<DueReport> due,
            boolean keepIndex,
            StopSignal stop,
            RunListener listener) {
        store.clear();
        if (due.hasNext()) {
            try (NeighbourFinder finder = new NeighbourFinder(index, store, keepIndex, stop, listener)) {
                Map<Long, SimilarStore.Neighbours> chunk = new HashMap<>();
                while (due.hasNext() && !stop.raised()) {
                    DueReport report = due.next();
                    chunk.put(
                            report.revisionId(),
                            new SimilarStore.Neighbours(
                                    duplicates ? finder.candidates(report.reportId()) : List.of(),
                                    finder.examples(report.reportId(), examples)));
                    if (chunk.size() == CHUNK || !due.hasNext()) {
                        store.add(chunk);
                        chunk.clear();
                    }
                }
            }
        }
        store.show(runId, duplicates, examples);
    }
}
