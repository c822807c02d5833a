package dev.triage.ports.out;

import dev.triage.domain.similar.IndexedReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ledger as a {@link SearchIndex} follows it. Each call is one short read. */
public interface IndexSource {
    Position end();

    /** The reports that have changed since then. Empty if a text was erased since, or if this ledger was never there. */
    Optional<List<Long>> changedSince(Position position);

    /** Those of the reports that have a text. */
    List<IndexEntry> entries(List<Long> reportIds);

    /** Those of the reports that have a text, as they are now. */
    Map<Long, ReportHeading> headings(Set<Long> reportIds);

    /** A point in one ledger's history. The run's start tells it from another ledger's, or a restored backup's. */
    record Position(long runId, long runStartedMillis, long lastChangeId, long lastReportId) {
        public Position upTo(long reportId) {
            return new Position(runId, runStartedMillis, lastChangeId, reportId);
        }
    }

    record ReportHeading(String key, String title, boolean closed) {}

    record IndexEntry(IndexedReport report, String title, String body) {}
}
