package dev.triage.domain.messagebatch;

import org.jspecify.annotations.Nullable;

/**
 * A message batch whose reports are {@code submitted}.
 *
 * @param remoteId the API's id, or null while nobody knows whether it was created
 */
public record OpenMessageBatch(
        long number,
        MessageBatchSubmission submission,
        @Nullable String remoteId,
        int uncollected) {
    public OpenMessageBatch knownAs(String id) {
        return new OpenMessageBatch(number, submission, id, uncollected);
    }

    public String name() {
        return "batch " + number + (remoteId == null ? "" : " (" + remoteId + ")");
    }
}
