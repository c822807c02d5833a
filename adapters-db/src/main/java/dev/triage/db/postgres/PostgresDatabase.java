package dev.triage.db.postgres;

import dev.triage.db.LockedDatabase;
import dev.triage.db.Migrations;
import dev.triage.db.SharedDatabase;
import dev.triage.db.SqlDialect;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.out.WorkerRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;

/** A ledger in a schema of its own. */
public final class PostgresDatabase implements SharedDatabase {
    private static final String TABLES = """
            SELECT COUNT(*) FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = CURRENT_SCHEMA AND\s""";

    private final Server server;
    private final Outages outages;
    private final Consumer<String> onLockLost;

    /**
     * Connects only when it is used.
     *
     * @param longestOutage how long a writer waits for a server that has gone away
     * @param onLockLost must end the work soon: another run has the lock by now. Outcomes can still be stored.
     */
    public PostgresDatabase(
            PostgresUrl url,
            Map<String, String> env,
            Duration longestOutage,
            Consumer<String> notes,
            Consumer<String> onLockLost) {
        this.server = new Server(url, env);
        this.outages = new Outages(longestOutage, notes);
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
    public LockedDatabase lock(String command) {
        AdvisoryLockLease lock = AdvisoryLockLease.take(server, AdvisoryLock.WRITER, command, onLockLost);
        try {
            connected(this::migrate);
            return new OpenPostgres(server, outages, lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public LockedDatabase join() {
        return new OpenPostgres(server, outages, null);
    }

    @Override
    public WorkerRegistry crew() {
        return new PostgresWorkerRegistry(server, outages);
    }

    /** There is one login for both roles. {@link PostgresDialect#prepareFor} takes its rights away from a user's query. */
    @Override
    public <T> T read(Role role, Work<T> work) {
        return connected(connection -> {
            if (!upToDate(connection)) {
                existing().lock("upgrade").close();
            }
            return work.on(connection);
        });
    }

    @Override
    public void note(Work<?> work) {
        outages.retryOnOutage(() -> connected(connection -> {
            connection.setAutoCommit(false);
            work.on(connection);
            connection.commit();
            return true;
        }));
    }

    @Override
    public Optional<String> whereDeletedRowsLinger() {
        return Optional.of(
                "No query finds the text now, but PostgreSQL keeps deleted rows in its files until"
                        + " `VACUUM (FULL, ANALYZE)`, and in its write-ahead log, replicas and backups for as long as you keep those.");
    }

    @Override
    public SqlDialect engine() {
        return new PostgresDialect();
    }

    /** In one transaction, so there is a whole ledger or none. Returns whether there was anything to do. */
    private boolean migrate(Connection connection) throws SQLException {
        if (upToDate(connection)) {
            return false;
        }
        if (!hasLedger(connection)
                && count(connection, "c.relkind IN ('r', 'p', 'v') AND c.relname <> 'flyway_schema_history'") > 0) {
            throw new InvalidInput("The schema at " + name() + " has other tables in it. Give the ledger its own:"
                    + " run `CREATE SCHEMA triage`, and add currentSchema=triage to the URL.");
        }
        Flyway.configure()
                .dataSource(server)
                .locations("db/migration", "db/postgres")
                .group(true)
                .load()
                .migrate();
        return true;
    }

    private boolean upToDate(Connection connection) throws SQLException {
        return hasLedger(connection) && Migrations.upToDate(connection, name());
    }

    private static boolean hasLedger(Connection connection) {
        return count(connection, "c.relname = 'audit_intake_problems'") > 0;
    }

    private static long count(Connection connection, String tables) {
        return SqlValues.number(AdvisoryLock.on(connection), TABLES + tables);
    }

    private <T> T connected(Work<T> work) {
        try (Connection connection = server.getConnection()) {
            return work.on(connection);
        } catch (SQLException | DataAccessException | FlywayException e) {
            throw server.failure(e);
        }
    }
}
