package dev.triage.ports.out;

import dev.triage.domain.ReportText;
import dev.triage.domain.similar.IndexedReport;
import dev.triage.domain.similar.Match;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.LongPredicate;

/** Finds the reports that are most alike. It is derived from the ledger, and rebuilds itself if it is missing or damaged. */
public interface SearchIndex {
    boolean exists();

    /**
     * Brings the index up to date, waiting for another process that is doing so.
     *
     * @param keep false to leave its files as they were
     * @param goOn is told how many reports were indexed so far. If it says no, the rest are left for next time
     */
    Searcher open(IndexSource source, boolean keep, LongPredicate goOn);

    /** Deletes its files, and with them every word of a text that the ledger has erased. */
    void erase();

    /** The index at one moment, for one thread. Matches come best first. */
    interface Searcher extends AutoCloseable {
        /** Empty for a report that has no text. The test is given each other report, and then this one. */
        List<Match> nearest(long reportId, BiPredicate<IndexedReport, IndexedReport> eligible, int limit);

        /** A text has no date, so every report qualifies, and age does not count. */
        List<Match> nearest(ReportText text, int limit);

        @Override
        void close();
    }
}
