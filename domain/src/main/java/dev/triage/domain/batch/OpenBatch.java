package dev.triage.domain.batch;

import org.jspecify.annotations.Nullable;

/**
 * A batch whose reports are {@code submitted}.
 *
 * @param remoteId the API's id, or null while nobody knows whether it was created
 */
public record OpenBatch(
        long number, Intent intent, @Nullable String remoteId, int uncollected) {
    public OpenBatch knownAs(String id) {
        return new OpenBatch(number, intent, id, uncollected);
    }

    public String name() {
        return "batch " + number + (remoteId == null ? "" : " (" + remoteId + ")");
    }
}
