package dev.triage.app.job.messagebatch;

import dev.triage.domain.Resolved;
import dev.triage.domain.health.MessageBatchOutageDetector;
import dev.triage.ports.out.MessageBatchCallException;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Schedules the next try after a call to the Message Batches API has failed, and tells the user if it fails again. */
final class ApiRetry {
    private final MessageBatchRun run;
    private final MessageBatchOutageDetector outage;

    ApiRetry(MessageBatchRun run) {
        this.run = run;
        this.outage = new MessageBatchOutageDetector(run.policy.patience(), run.halts);
    }

    /** Returns when to try again. It may halt the run. */
    Instant after(MessageBatchCallException failed) {
        return after(run.classify(failed), failed.reply().limits().retryAfter());
    }

    Instant after(Resolved.Failure failure, @Nullable Duration retryAfter) {
        Instant next = outage.failed(failure, retryAfter, run.clock.instant(), run.clock.jitter());
        if (outage.failuresInARow() == 2 && run.goesOn()) {
            run.note("The Batches API is failing, and will be tried again: " + failure.reason());
        }
        return next;
    }

    void succeeded() {
        outage.succeeded();
    }
}
