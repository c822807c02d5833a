package dev.triage.domain.retry;

import dev.triage.domain.LowerCaseEnum;

/** Where a report stands. */
public enum ReportState implements LowerCaseEnum {
    PENDING,
    /** In a Message Batch that has not been collected. */
    SUBMITTED,
    RESOLVED,
    RETRYABLE,
    FAILED,
    /** Closed or confidential, and left out by the run that last read it. */
    SKIPPED
}
