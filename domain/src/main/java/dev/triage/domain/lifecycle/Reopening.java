package dev.triage.domain.lifecycle;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;

/** The rules for making a report due again. The ledger builds its SQL from them. */
public final class Reopening {
    private Reopening() {}

    /** A report in a message batch is left alone, since its answer is already paid for. */
    public static boolean isAllowedIn(ReportState state) {
        return state != ReportState.SUBMITTED;
    }

    /**
     * The state of a report that is due again. A failure stays on the report until the next attempt, so that a filter by
     * kind finds it again after a halt.
     */
    public static ReportState dueState(boolean hasFailure) {
        return hasFailure ? ReportState.RETRYABLE : ReportState.PENDING;
    }

    /** Whether a report in this state can have a failure on it. */
    public static boolean keepsFailureIn(ReportState state) {
        return state != ReportState.PENDING && state != ReportState.RESOLVED && state != ReportState.SKIPPED;
    }

    /** A retry never removes a ticket: the report stays resolved while it is asked again, and if that fails. */
    public static boolean keepsItsState(ReportState state) {
        return state == ReportState.RESOLVED;
    }

    /** Another schema or other instructions may cure a failed validation, and nothing else. */
    public static boolean followsTaskChange(FailureKind lastFailure) {
        return lastFailure.failedValidation();
    }
}
