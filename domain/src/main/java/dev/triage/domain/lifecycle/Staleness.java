package dev.triage.domain.lifecycle;

import dev.triage.domain.retry.ReportState;

/** A ticket is stale when it was made under an earlier version of the task. The ledger builds its SQL from these rules. */
public final class Staleness {
    private Staleness() {}

    /** Whether a report is shown as stale. The versions are those of its ticket's task and of the task in force. */
    public static boolean isStale(ReportState state, long ticketVersion, long currentVersion) {
        return isShownIn(state) && ticketVersion < currentVersion;
    }

    /** Only a resolved report shows its ticket. */
    public static boolean isShownIn(ReportState state) {
        return state == ReportState.RESOLVED;
    }

    /** Redoing stale tickets also picks the reports whose redoing has begun, unless it has failed for good. */
    public static boolean isRedoneIn(ReportState state) {
        return state != ReportState.FAILED && state != ReportState.SKIPPED;
    }
}
