package dev.triage.domain.messagebatch;

import dev.triage.domain.cost.Price;
import dev.triage.domain.retry.AttemptSetup;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is on disk before a message batch is created. Creating one is not idempotent and a message batch has no label, so this is all
 * that can find it again.
 *
 * @param nonce starts the id of each request, and so proves that a message batch is this one
 * @param run the run that sent it, with its task and model
 * @param notBefore when the account's newest message batch was created, by the API's clock, which ours need not agree with
 * @param price the message batch price, or null if the model has none
 * @param reserved the most that it can cost
 * @param keyMark tells whether a later run has the same key and address
 */
public record MessageBatchSubmission(
        String nonce,
        AttemptSetup run,
        int requests,
        Instant sentAt,
        Instant notBefore,
        @Nullable Price price,
        BigDecimal reserved,
        int keyMark) {
    /** The longest that an upload or a download may take. */
    public static final Duration TRANSFER = Duration.ofMinutes(10);

    private static final Duration RETENTION = Duration.ofDays(29);

    /** Far more than a clock is ever wrong by. Without a bound, other programs' message batches could keep us in doubt for ever. */
    private static final Duration SKEW = Duration.ofDays(1);

    public static String newNonce() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    public static String customId(String nonce, long revisionId) {
        return nonce + "-" + revisionId;
    }

    /** Empty for a request that is not of this message batch. */
    public Optional<Long> revisionOf(String customId) {
        return Optional.of(customId)
                .filter(id -> id.startsWith(nonce + "-"))
                .map(id -> id.substring(nonce.length() + 1))
                .filter(number -> number.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** Only its results can say that it is. */
    public boolean couldBe(RemoteMessageBatch batch) {
        return batch.requests() == requests
                && !batch.createdAt().isBefore(notBefore)
                && batch.createdAt().isBefore(sentAt.plus(SKEW));
    }

    public boolean pastRetention(Instant now) {
        return now.isAfter(sentAt.plus(RETENTION));
    }
}
