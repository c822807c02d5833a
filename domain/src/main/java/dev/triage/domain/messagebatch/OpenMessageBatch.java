package dev.triage.domain.messagebatch;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message batch whose reports are {@code submitted}.
 *
 * @param remoteId the API's id, or null while nobody knows whether it was created
 * @param missingSince since when the API has not shown it, or null
 */
public record OpenMessageBatch(
        long number,
        MessageBatchSubmission submission,
        @Nullable String remoteId,
        int uncollected,
        @Nullable Instant missingSince) {
    private static final Duration MISSING_AT_MOST = Duration.ofDays(1);

    public OpenMessageBatch knownAs(String id) {
        return new OpenMessageBatch(number, submission, id, uncollected, null);
    }

    public boolean missingTooLong(Instant now) {
        return missingSince != null && now.isAfter(missingSince.plus(MISSING_AT_MOST));
    }

    public String name() {
        return "batch " + number + (remoteId == null ? "" : " (" + remoteId + ")");
    }
}
