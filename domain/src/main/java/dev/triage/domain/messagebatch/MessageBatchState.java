package dev.triage.domain.messagebatch;

import dev.triage.domain.LowerCaseEnum;

/** Where a message batch stands. The first two are open. */
public enum MessageBatchState implements LowerCaseEnum {
    /** It may or may not have been created. */
    UNCONFIRMED,
    SUBMITTED,
    COLLECTED,
    /** The API refused it or never got it, so it cost nothing. */
    NOT_CREATED,
    /** Its results cannot be had, and may have been billed. */
    LOST
}
