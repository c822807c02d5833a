package dev.triage.db;

import dev.triage.ports.LedgerFailure;
import javax.sql.DataSource;

/** A database that this process may write to. */
public interface LockedDatabase extends AutoCloseable {
    DataSource dataSource();

    /** Returns once all that was committed is on disk. */
    void sync();

    /** Sees to it that rows which are deleted from now on leave no trace in the files, by the time that this is closed. */
    void eraseDeletedRows();

    /** Words a failure of this database for the user. */
    LedgerFailure failure(Throwable cause);

    @Override
    void close();
}
