package dev.triage.app.job.messagebatch;

import dev.triage.domain.Resolved;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.retry.Backoff;
import dev.triage.ports.out.MessageBatchCallFailed;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls of one sort that keep failing: each is tried again after a back-off, until the patience is used up. */
final class Setbacks {
    private final Shift shift;
    private int failures;
    private Instant since = Instant.EPOCH;

    Setbacks(Shift shift) {
        this.shift = shift;
    }

    /** Halts the run, or says when to try again. */
    Instant after(Resolved.Failure failure, @Nullable Duration retryAfter) {
        Instant now = Instant.now();
        if (failures++ == 0) {
            since = now;
        }
        Instant deadline = since.plus(shift.terms.policy().patience());
        Instant earliest = retryAfter == null ? now : now.plus(retryAfter);
        RunHalt.by(failure).ifPresent(shift::halt);
        if (earliest.isAfter(deadline)) {
            shift.halt(
                    new RunHalt(RunHalt.Cause.OUTAGE, "the Batches API keeps failing; the last: " + failure.reason()));
        } else if (failures == 2 && shift.goesOn()) {
            shift.note("The Batches API is failing, and will be tried again: " + failure.reason());
        }
        Instant backedOff = Collections.min(List.of(now.plus(Backoff.after(failures, Math.random())), deadline));
        return Collections.max(List.of(earliest, backedOff));
    }

    Instant after(MessageBatchCallFailed failed) {
        return after(shift.verdictOn(failed), failed.reply().limits().retryAfter());
    }

    void over() {
        failures = 0;
    }
}
