package dev.triage.db;

import dev.triage.ports.out.JobDatabase;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;

/** A database that this process may write to. */
public interface LockedDatabase extends JobDatabase, AutoCloseable {

    /** Returns once all that was committed is on disk. */
    void sync();

    /** Sees to it that rows which are deleted from now on leave no trace in the files, by the time that this is closed. */
    void eraseDeletedRows();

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
