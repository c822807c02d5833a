package dev.triage.domain.batch;

import dev.triage.domain.Labelled;

/** Where a batch stands. The first two are open. */
public enum BatchState implements Labelled {
    /** It may or may not have been created. */
    UNCONFIRMED,
    SUBMITTED,
    COLLECTED,
    /** The API refused it or never got it, so it cost nothing. */
    NOT_CREATED,
    /** Its results cannot be had, and may have been billed. */
    LOST
}
