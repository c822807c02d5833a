package dev.triage.domain.health;

import dev.triage.domain.Resolved;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says when to repeat a failed call to the Message Batches API, and halts the run if it keeps failing. */
public final class MessageBatchOutageDetector {
    private final OutageBackoff backoff;
    private final RunHalts halts;

    public MessageBatchOutageDetector(Duration patience, RunHalts halts) {
        this.backoff = new OutageBackoff(patience, Instant.EPOCH);
        this.halts = halts;
    }

    /** Returns when to try again. The patience runs from the first failure in a row. */
    public Instant failed(Resolved.Failure failure, @Nullable Duration retryAfter, Instant now, double jitter) {
        if (backoff.failures() == 0) {
            backoff.restartPatience(now);
        }
        backoff.failed(now);
        halts.checkResult(failure);
        // A wait beyond the patience is cut short, and the try at the deadline decides.
        Instant earliest =
                Collections.min(List.of(retryAfter == null ? now : now.plus(retryAfter), backoff.deadline()));
        if (!now.isBefore(backoff.deadline())) {
            halts.add(
                    new RunHalt(RunHalt.Cause.OUTAGE, "the Batches API keeps failing; the last: " + failure.reason()));
        }
        return Collections.max(List.of(earliest, backoff.nextTryAt(jitter)));
    }

    public void succeeded() {
        backoff.clearFailures();
    }

    public int failuresInARow() {
        return backoff.failures();
    }
}
