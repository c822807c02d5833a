package dev.triage.db.postgres;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.transaction.TransactionSystemException;

/** Waits for a server that restarts, fails over or drops a connection. */
final class Outages {
    static final Duration PAUSE = Duration.ofMillis(250);

    /** No connection; the server stops or starts; it ended an idle session; it is full; it undid a deadlock. */
    private static final Pattern PASSING = Pattern.compile("08...|57P0[1235]|25P03|53300|40P01|40001");

    private final Duration longest;
    private final Consumer<String> notes;
    private final AtomicBoolean waiting = new AtomicBoolean();
    private volatile boolean givenUp;

    Outages(Duration longest, Consumer<String> notes) {
        this.longest = longest;
        this.notes = notes;
    }

    /** Once one wait has been in vain, nothing else waits until the server has answered again. */
    <T> T retryOnOutage(Supplier<T> work) {
        long deadline = System.nanoTime() + longest.toNanos();
        while (true) {
            try {
                T result = work.get();
                givenUp = false;
                if (waiting.getAndSet(false)) {
                    notes.accept("The database answers again.");
                }
                return result;
            } catch (RuntimeException e) {
                if (causes(e).stream().noneMatch(Outages::passes)) {
                    throw e;
                }
                if (givenUp || System.nanoTime() - deadline > 0) {
                    givenUp = true;
                    throw e;
                }
                if (!waiting.getAndSet(true)) {
                    notes.accept("The database does not answer. Waiting for up to " + longest.toSeconds() + " s.");
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    static boolean passes(SQLException e) {
        return e instanceof SQLTransientConnectionException
                || PASSING.matcher(String.valueOf(e.getSQLState())).matches();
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
