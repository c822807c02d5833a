package dev.triage.db.jdbc;

import dev.triage.ports.out.JobRepositoryDatabase;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;

/** A database that this process may write to. */
public interface LockedDatabase extends JobRepositoryDatabase, AutoCloseable {

    /** Throws {@link dev.triage.ports.LedgerBusyException} if another process has taken the lock, so that no new work starts. */
    default void checkLock() {}

    /** Returns once all that was committed is on disk. */
    void sync();

    /** Where the files are ours: once this is closed, the rows that are deleted from now on have left no trace in them. */
    default void eraseDeletedRows() {}

    @Override
    default <T> T retryOnOutage(Supplier<T> transaction) {
        return transaction.get();
    }

    /** Makes the work of a transaction take effect once, however often {@link #retryOnOutage} starts it over. */
    default <T> Supplier<T> exactlyOnce(JdbcTemplate jdbc, Supplier<T> write) {
        return write;
    }

    @Override
    void close();
}
