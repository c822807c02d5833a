package dev.triage.domain.next;

import dev.triage.domain.Labelled;

/** Where a report stands. */
public enum State implements Labelled {
    PENDING,
    /** In a Message Batch that has not been collected. */
    SUBMITTED,
    RESOLVED,
    RETRYABLE,
    FAILED
}
