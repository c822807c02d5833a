package dev.triage.domain.health;

import dev.triage.domain.retry.Backoff;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Spaces out the tries during an outage, up to the deadline at which the run's patience ends. */
final class OutageBackoff {
    private final Duration patience;
    private Instant since;
    private Instant lastFailure;
    private int failures;

    OutageBackoff(Duration patience, Instant now) {
        this.patience = patience;
        this.since = now;
        this.lastFailure = now;
    }

    void restartPatience(Instant now) {
        since = now;
    }

    void failed(Instant now) {
        failures++;
        lastFailure = now;
    }

    void clearFailures() {
        failures = 0;
    }

    int failures() {
        return failures;
    }

    Duration waited(Instant now) {
        return Duration.between(since, now);
    }

    Instant deadline() {
        return since.plus(patience);
    }

    Instant nextTryAt(double jitter) {
        Instant backedOff = failures == 0 ? lastFailure : lastFailure.plus(Backoff.after(failures, jitter));
        return Collections.min(List.of(backedOff, deadline()));
    }
}
