package dev.triage.app.job.messagebatch;

/** What a run does about message batches. */
public enum MessageBatchMode {
    /** Go on until nothing is due or open. */
    WAIT,
    /** Collect what has ended, send what is due, and return. */
    NO_WAIT,
    /** Cancel what is open, collect it, and send nothing. */
    CANCEL,
    /** As {@link #CANCEL}, and give up on those that cannot be cancelled. */
    ABANDON;

    boolean cancels() {
        return this == CANCEL || this == ABANDON;
    }
}
