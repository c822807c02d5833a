package dev.triage.ports.out;

import dev.triage.ports.LedgerException;
import java.util.function.Supplier;
import javax.sql.DataSource;

/** Where the job keeps its own bookkeeping: beside the ledger, in transactions of its own. */
public interface JobRepositoryDatabase {
    DataSource dataSource();

    /** Runs a transaction, and starts it over if a server went away meanwhile and is back before long. */
    <T> T retryOnOutage(Supplier<T> transaction);

    /** Words a failure of this database for the user. */
    LedgerException failure(Throwable cause);
}
