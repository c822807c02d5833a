package dev.triage.domain.retry;

import java.time.Instant;

/** A time in which a run got no answer, not even to the probe that ended it. Those calls are no report's fault. */
public record Outage(long runId, Instant from, Instant until) {
    public boolean explains(FailureHistory.FailedAttempt failed) {
        return failed.runId() == runId
                && failed.kind().unanswered()
                && !failed.startedAt().isBefore(from)
                && !failed.startedAt().isAfter(until);
    }
}
