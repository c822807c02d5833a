package dev.triage.db.h2;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.core.retry.Retryable;

/** Readers and the writer take turns at the file. This tries again while it changes hands. */
final class FileInUseRetry {
    private static final Set<Integer> TRANSIENT = Set.of(
            ErrorCode.DATABASE_ALREADY_OPEN_1,
            ErrorCode.CONNECTION_BROKEN_1,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.DATABASE_IS_CLOSED);

    private static final RetryTemplate RETRY = new RetryTemplate(RetryPolicy.builder()
            .predicate(FileInUseRetry::isTransient)
            .maxRetries(Long.MAX_VALUE)
            .delay(Duration.ofMillis(50))
            .multiplier(1.1)
            .maxDelay(Duration.ofMillis(250))
            .timeout(Duration.ofMinutes(10)) // Longer than any query may take.
            .build());

    private FileInUseRetry() {}

    static <T> T run(Retryable<T> work) throws SQLException, IOException {
        try {
            return RETRY.execute(work);
        } catch (RetryException e) {
            Throwable last = e.getCause();
            if (last instanceof SQLException sql) {
                throw sql;
            } else if (last instanceof IOException io) {
                throw io;
            } else if (last instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) last;
        }
    }

    private static boolean isTransient(@Nullable Throwable failure) {
        return failure != null
                && ((failure instanceof SQLException sql && TRANSIENT.contains(sql.getErrorCode()))
                        || isTransient(failure.getCause()));
    }
}
