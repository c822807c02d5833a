package dev.triage.domain.retry;

import java.time.Duration;

/** What follows an attempt. */
public sealed interface NextStep {
    record Done() implements NextStep {}

    /** Ask again in this run: a retry, or at once a correction. */
    record Again(Duration delay) implements NextStep {}

    /** Leave it for the next run. */
    record Later() implements NextStep {}

    record GiveUp(String reason) implements NextStep {}

    /** The run halts, and the report stays as it was. */
    record Hold() implements NextStep {}
}
