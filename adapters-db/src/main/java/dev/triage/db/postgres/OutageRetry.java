package dev.triage.db.postgres;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.transaction.TransactionSystemException;

/** Waits for a server that restarts, fails over or drops a connection. */
public final class OutageRetry {
    static final Duration PAUSE = Duration.ofMillis(250);

    static final String READ_ONLY = "25006";

    /** No connection; the server stops or starts; it ended an idle session; it is full; it undid a deadlock; it is read-only. */
    private static final Pattern TRANSIENT = Pattern.compile("08...|57P0[1235]|25P03|53300|40P01|40001|" + READ_ONLY);

    private final Duration longest;
    private final Consumer<String> notices;
    private final AtomicBoolean waiting = new AtomicBoolean();
    private final RetryTemplate retry;
    private volatile boolean givenUp;

    public OutageRetry(Duration longest, Consumer<String> notices) {
        this.longest = longest;
        this.notices = notices;
        this.retry = new RetryTemplate(RetryPolicy.builder()
                .predicate(this::waitsFor)
                .maxRetries(Long.MAX_VALUE)
                .delay(PAUSE)
                .timeout(longest)
                .build());
    }

    /** Once one wait has been in vain, nothing else waits until the server has answered again. */
    <T> T retryOnOutage(Supplier<T> work) {
        try {
            T result = retry.execute(work::get);
            givenUp = false;
            if (waiting.getAndSet(false)) {
                notices.accept("The database answers again.");
            }
            return result;
        } catch (RetryException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (isOutage(e.getCause()) && !Thread.currentThread().isInterrupted()) {
                givenUp = true;
            }
            throw (RuntimeException) e.getCause();
        }
    }

    private boolean waitsFor(Throwable failure) {
        boolean waits = !givenUp && isOutage(failure);
        if (waits && !waiting.getAndSet(true)) {
            notices.accept(
                    "The database does not answer, or is read-only. Waiting for up to " + longest.toSeconds() + " s.");
        }
        return waits;
    }

    private static boolean isOutage(Throwable failure) {
        return causes(failure).stream().anyMatch(OutageRetry::isTransient);
    }

    static boolean isTransient(SQLException e) {
        return e instanceof SQLTransientConnectionException
                || TRANSIENT.matcher(String.valueOf(e.getSQLState())).matches();
    }

    /** From the outermost in. A rollback that failed too must not hide what led to it. */
    static List<SQLException> causes(Throwable failure) {
        List<SQLException> causes = new ArrayList<>();
        Throwable cause = failure;
        while (cause != null) {
            if (cause instanceof SQLException e) {
                causes.add(e);
            }
            cause = cause instanceof TransactionSystemException rollback && rollback.getApplicationException() != null
                    ? rollback.getApplicationException()
                    : cause.getCause();
        }
        return causes;
    }
}
