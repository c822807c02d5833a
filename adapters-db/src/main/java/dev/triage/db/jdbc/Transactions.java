package dev.triage.db.jdbc;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs a store's work as one transaction. Work that is started inside another transaction of this ledger joins it. */
public final class Transactions {
    private final LockedDatabase database;
    private final DataSource dataSource;
    private final JdbcTemplate jdbc;
    private final TransactionTemplate template;

    public Transactions(LockedDatabase database) {
        this.database = database;
        // Spring joins transactions by data source. With one of its own, the ledger never waits for a step's commit.
        this.dataSource = new DelegatingDataSource(database.dataSource());
        this.jdbc = new JdbcTemplate(dataSource);
        this.template = new TransactionTemplate(new DataSourceTransactionManager(dataSource));
    }

    /** For use inside {@link #read} and {@link #write}. */
    public JdbcTemplate jdbc() {
        return jdbc;
    }

    /** Starts the work over after an outage of the database, unless it is only part of a transaction. */
    public <T> T read(Supplier<T> work) {
        return inTransaction() ? work.get() : database.retryOnOutage(() -> execute(status -> work.get()));
    }

    /** The work takes effect once, and is on disk when this returns. */
    public <T> T write(Supplier<T> work) {
        if (inTransaction()) {
            return work.get();
        }
        T result = read(database.exactlyOnce(jdbc, work));
        database.sync();
        return result;
    }

    /** Does the work, and then undoes it. */
    public <T> T rollBack(Supplier<T> work) {
        return execute(status -> {
            status.setRollbackOnly();
            return work.get();
        });
    }

    private boolean inTransaction() {
        return TransactionSynchronizationManager.hasResource(dataSource);
    }

    private <T> T execute(TransactionCallback<T> work) {
        try {
            return requireNonNull(template.execute(work));
        } catch (DataAccessException | TransactionException e) {
            throw database.failure(e);
        }
    }
}
