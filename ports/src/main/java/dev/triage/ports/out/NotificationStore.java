package dev.triage.ports.out;

import dev.triage.domain.notification.TroubledRun;
import dev.triage.ports.ReportFilter;
import java.util.List;

/** Keeps track of what a chat has been told. */
public interface NotificationStore {
    /** The runs and retries since the last message that went wrong, oldest first. At first use, that is the last one alone. */
    List<TroubledRun> untoldRuns();

    /** The reports whose tickets match now, and did not at the last message for this filter. None is confidential. */
    List<MatchingReport> newMatches(ReportFilter filter);

    /** Marks all runs so far, and these matches, as told. */
    void markTold(ReportFilter filter, List<MatchingReport> matches);

    record MatchingReport(long reportId, String key) {}
}
