package dev.triage.db.postgres;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.ports.LedgerException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;

/** A ledger on PostgreSQL, open for writing. It waits out a restart of the server. */
final class LockedPostgresDatabase implements LockedDatabase {
    private static final String MARK = """
            INSERT INTO write_mark VALUES (?, ?)
            ON CONFLICT (writer) DO UPDATE SET number = excluded.number WHERE write_mark.number < excluded.number""";

    private final PostgresDataSource server;
    private final DataSource writable;
    private final OutageRetry outages;
    private final @Nullable AdvisoryLockLease lock;
    private final HikariDataSource pool = new HikariDataSource();
    private final UUID writer = UUID.randomUUID();
    private long writes;

    /** A worker has no lock. */
    LockedPostgresDatabase(PostgresDataSource server, OutageRetry outages, @Nullable AdvisoryLockLease lock) {
        this.server = server;
        this.writable = server.forWriting();
        this.outages = outages;
        this.lock = lock;
        pool.setDataSource(writable);
        pool.setMinimumIdle(0);
        pool.setMaximumPoolSize(3);
        pool.setConnectionTimeout(5_000);
        pool.setInitializationFailTimeout(-1);
        if (lock == null) {
            // A worker that freezes in the middle of a commit would keep all the others from theirs.
            pool.setConnectionInitSql("SET idle_in_transaction_session_timeout = '10s'");
        }
    }

    @Override
    public DataSource dataSource() {
        return server.belongsToHost() ? writable : pool; // A host program brings its own pool.
    }

    @Override
    public <T> T retryOnOutage(Supplier<T> transaction) {
        return outages.retryOnOutage(transaction);
    }

    /** A commit whose answer was lost may have happened. The write's number, stored with it, tells. */
    @Override
    public <T> Supplier<T> exactlyOnce(JdbcTemplate jdbc, Supplier<T> write) {
        long number = ++writes;
        AtomicReference<T> result = new AtomicReference<>();
        return () -> {
            if (jdbc.update(MARK, writer, number) == 1) {
                result.set(write.get());
            }
            return requireNonNull(result.get());
        };
    }

    /** The server has synced a commit by the time that it answers. */
    @Override
    public void sync() {}

    @Override
    public void checkLock() {
        if (lock != null) {
            lock.check();
        }
    }

    @Override
    public LedgerException failure(Throwable cause) {
        return server.failure(cause);
    }

    @Override
    public void close() {
        try (lock;
                pool) {
            if (writes > 0) {
                try (Connection connection = dataSource().getConnection()) {
                    SqlValues.on(connection).update("DELETE FROM write_mark WHERE writer = ?", writer);
                }
            }
        } catch (SQLException | DataAccessException serverIsDown) {
            // A mark that stays does no harm.
        }
    }
}
