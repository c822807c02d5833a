package dev.triage.db;

import dev.triage.ports.LedgerFailure;
import java.util.Optional;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** A database that this process may write to. */
public interface LockedDatabase extends AutoCloseable {
    DataSource dataSource();

    /** Returns once all that was committed is on disk. */
    void sync();

    /** Sees to it that rows which are deleted from now on leave no trace in the files, by the time that this is closed. */
    void eraseDeletedRows();

    /** For the user, where {@link #eraseDeletedRows} cannot keep its promise. */
    default Optional<String> whereDeletedRowsLinger() {
        return Optional.empty();
    }

    /** Runs a transaction, and starts it over if a server went away meanwhile and is back before long. */
    default <T> T outlast(Supplier<T> transaction) {
        return transaction.get();
    }

    /** Makes the work of a transaction take effect once, however often {@link #outlast} starts it over. */
    default <T> Supplier<T> once(JdbcTemplate jdbc, Supplier<T> write) {
        return write;
    }

    /** Words a failure of this database for the user. */
    LedgerFailure failure(Throwable cause);

    @Override
    void close();
}
