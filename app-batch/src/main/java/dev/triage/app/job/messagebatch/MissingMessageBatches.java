package dev.triage.app.job.messagebatch;

import dev.triage.domain.messagebatch.OpenMessageBatch;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * Follows the message batches that the API does not show. It has been seen to answer 404 for one that it went on to
 * finish, and to give up on such a one is to pay for it twice.
 */
final class MissingMessageBatches {
    /** So that two stray 404s on two nights are not taken for a day of them. */
    private static final int LOOKS = 3;

    private record Misses(Instant first, int count) {}

    private final MessageBatchRun run;
    private final Map<Long, Misses> misses = new HashMap<>();

    MissingMessageBatches(MessageBatchRun run) {
        this.run = run;
    }

    /** Notes that the API did not show it, and returns whether that has lasted long enough to give up. */
    boolean goneForGood(OpenMessageBatch batch) {
        Instant now = run.clock.instant();
        misses.merge(batch.number(), new Misses(now, 1), (old, next) -> new Misses(old.first(), old.count() + 1));
        if (batch.missingSince() == null) {
            run.store.recordMissing(batch, now);
        }
        return lookedEnough(batch) && batch.missingTooLong(now);
    }

    void shown(OpenMessageBatch batch) {
        misses.remove(batch.number());
        if (batch.missingSince() != null) {
            run.store.recordMissing(batch, null);
        }
    }

    boolean lookedEnough(OpenMessageBatch batch) {
        return missesOf(batch).count() >= LOOKS;
    }

    boolean outOfPatience(OpenMessageBatch batch) {
        return !run.clock.instant().isBefore(missesOf(batch).first().plus(run.policy.patience()));
    }

    private Misses missesOf(OpenMessageBatch batch) {
        return misses.getOrDefault(batch.number(), new Misses(run.clock.instant(), 0));
    }
}
