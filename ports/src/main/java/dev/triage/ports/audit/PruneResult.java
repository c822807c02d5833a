package dev.triage.ports.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What pruning removed, or would remove.
 *
 * @param texts one for each revision
 * @param skipped the reports among them that were waiting for a call, and now get none
 * @param submitted those in an open message batch, whose answers still come
 * @param warning where the database keeps deleted rows, if it does
 */
public record PruneResult(
        Instant before,
        long texts,
        long skipped,
        long submitted,
        @Nullable String warning) {
    public PruneResult withWarning(@Nullable String warning) {
        return new PruneResult(before, texts, skipped, submitted, warning);
    }
}
