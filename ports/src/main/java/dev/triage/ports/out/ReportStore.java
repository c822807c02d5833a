package dev.triage.ports.out;

import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.PruneResult;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What people do to reports on purpose. Each method throws {@link InvalidInput} if a named report is unknown or ambiguous. */
public interface ReportStore {
    /** Chooses reports for {@link DueScope#chosenBy} this run. */
    void choose(long runId, ReportFilter filter);

    /**
     * Chooses reports, and makes them due again with their counts at zero, on record. Returns how many. If the run before
     * did not complete the same filter, this one goes on with it. A ticket that no outcome replaces comes back.
     */
    long reopen(long runId, ReportFilter filter);

    /** With the errors of its last failure. Empty for a report that was forgotten. */
    Optional<ReportStatus> status(long reportId);

    /**
     * Removes the named reports' text, outputs, errors, reviews and earlier notes, and keeps their cost. Returns how many. The bytes are gone from
     * the files of an embedded database once it is closed.
     */
    int forget(ReportFilter named, @Nullable String note);

    default int forget(ReportFilter named) {
        return forget(named, null);
    }

    /** Removes the texts that were stored before then, with their raw outputs. They are never due again. */
    PruneResult prune(Instant before, boolean dryRun);
}
