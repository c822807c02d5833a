package dev.triage.db.h2;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;

/** Readers and the writer take turns at the file. This waits out the moments when it changes hands. */
final class Contention {
    /** Longer than any query may take. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    private static final Set<Integer> PASSING = Set.of(
            ErrorCode.DATABASE_ALREADY_OPEN_1,
            ErrorCode.CONNECTION_BROKEN_1,
            ErrorCode.DATABASE_CALLED_AT_SHUTDOWN,
            ErrorCode.DATABASE_IS_CLOSED);

    private Contention() {}

    interface Try<T> {
        T get() throws SQLException, IOException;
    }

    static <T> T waitOut(Try<T> attempt) throws SQLException, IOException {
        Instant deadline = Instant.now().plus(LONGEST_WAIT);
        while (true) {
            try {
                return attempt.get();
            } catch (SQLException | RuntimeException e) {
                if (!passes(e) || Instant.now().isAfter(deadline)) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        }
    }

    private static boolean passes(@Nullable Throwable failure) {
        return failure != null
                && ((failure instanceof SQLException sql && PASSING.contains(sql.getErrorCode()))
                        || passes(failure.getCause()));
    }
}
