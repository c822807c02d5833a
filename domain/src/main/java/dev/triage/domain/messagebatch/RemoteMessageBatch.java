package dev.triage.domain.messagebatch;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message batch as the API describes it. Its times are by the API's clock.
 *
 * @param archived its results are past their retention
 */
public record RemoteMessageBatch(
        String id,
        long requests,
        Instant createdAt,
        @Nullable Instant endedAt,
        boolean archived) {
    public boolean ended() {
        return endedAt != null;
    }

    public Duration took() {
        return endedAt == null ? Duration.ZERO : Duration.between(createdAt, endedAt);
    }
}
