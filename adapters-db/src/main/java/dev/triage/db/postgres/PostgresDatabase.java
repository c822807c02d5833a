package dev.triage.db.postgres;

import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.db.jdbc.SharedDatabase;
import dev.triage.db.jdbc.SqlDialect;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.Feed;
import dev.triage.ports.out.WorkerRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Consumer;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;

/** A ledger in a schema of its own. */
public final class PostgresDatabase implements SharedDatabase {
    private static final String TABLES = """
            SELECT COUNT(*) FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = CURRENT_SCHEMA AND\s""";

    private final PostgresDataSource server;
    private final OutageRetry outages;
    private final Consumer<String> onLockLost;

    /** Connects only when it is used. */
    public PostgresDatabase(PostgresDataSource server, OutageRetry outages, Consumer<String> onLockLost) {
        this.server = server;
        this.outages = outages;
        this.onLockLost = onLockLost;
    }

    @Override
    public String name() {
        return server.name();
    }

    @Override
    public boolean exists() {
        return connected(PostgresDatabase::hasLedger);
    }

    @Override
    public boolean ready() {
        return outages.retryOnOutage(() -> connected(this::upToDate));
    }

    @Override
    public LockedDatabase lock(String holder) {
        AdvisoryLockLease lock = AdvisoryLockLease.take(server, AdvisoryLock.WRITER, holder, onLockLost);
        try {
            if (connected(this::needsMigration)) {
                Migrations.apply(Migrations.flywayForPostgres(server));
            }
            return new LockedPostgresDatabase(server, outages, lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e instanceof FlywayException ? server.failure(e) : e;
        }
    }

    @Override
    public HeldLock lockFeed(Feed feed) {
        return AdvisoryLockLease.take(server, AdvisoryLock.of(feed), EXPORT, why -> {})::close;
    }

    @Override
    public LockedDatabase join() {
        return new LockedPostgresDatabase(server, outages, null);
    }

    @Override
    public WorkerRegistry workerRegistry() {
        return new PostgresWorkerRegistry(server, outages);
    }

    /** There is one login for both roles. {@link PostgresDialect#prepareFor} takes its rights away from a user's query. */
    @Override
    public <T> T read(Role role, Work<T> work) {
        return connected(connection -> {
            if (!upToDate(connection)) {
                existing().lock(UPGRADE).close();
            }
            return work.on(connection);
        });
    }

    @Override
    public void writeWithoutLock(Work<?> work) {
        outages.retryOnOutage(() -> connected(work::commitOn));
    }

    @Override
    public Optional<String> whereDeletedRowsLinger() {
        return Optional.of(
                "No query finds the text now, but PostgreSQL keeps deleted rows in its files until"
                        + " `VACUUM (FULL, ANALYZE)`, and in its write-ahead log, replicas and backups for as long as you keep those.");
    }

    @Override
    public SqlDialect dialect() {
        return new PostgresDialect();
    }

    private boolean needsMigration(Connection connection) throws SQLException {
        if (upToDate(connection)) {
            return false;
        }
        if (!hasLedger(connection)
                && count(connection, "c.relkind IN ('r', 'p', 'v') AND c.relname <> 'flyway_schema_history'") > 0) {
            throw new InvalidInput(
                    server.belongsToHost()
                            ? "The " + name() + " has other tables in it. Give the ledger its own."
                            : "The schema at " + name() + " has other tables in it. Give the ledger its own:"
                                    + " run `CREATE SCHEMA triage`, and add currentSchema=triage to the URL.");
        }
        return true;
    }

    private boolean upToDate(Connection connection) throws SQLException {
        return hasLedger(connection) && Migrations.upToDate(connection, name());
    }

    private static boolean hasLedger(Connection connection) {
        return count(connection, "c.relname = 'audit_intake_problems'") > 0;
    }

    private static long count(Connection connection, String tables) {
        return SqlValues.number(SqlValues.on(connection), TABLES + tables);
    }

    private <T> T connected(Work<T> work) {
        try (Connection connection = server.getConnection()) {
            return work.on(connection);
        } catch (SQLException | DataAccessException e) {
            throw server.failure(e);
        }
    }
}
