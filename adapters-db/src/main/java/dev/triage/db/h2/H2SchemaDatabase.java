package dev.triage.db.h2;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.HostDataSource;
import dev.triage.db.jdbc.LedgerErrors;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.db.jdbc.SqlDialect;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.Feed;
import dev.triage.ports.LedgerException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;

/** A ledger in a schema of a host program's H2 database. */
public sealed class H2SchemaDatabase implements Database permits InMemoryDatabase {
    private final DataSource dataSource;
    private final String schema;

    public H2SchemaDatabase(DataSource host, String schema) {
        this.schema = schema;
        this.dataSource = new HostDataSource(host, connection -> {
            String hostSchema = connection.getSchema();
            int hostIsolation = connection.getTransactionIsolation();
            connection.setSchema(schema);
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            return () -> {
                connection.setSchema(hostSchema);
                connection.setTransactionIsolation(hostIsolation);
            };
        });
    }

    @Override
    public String name() {
        return "schema " + schema;
    }

    @Override
    public boolean exists() {
        return tables().contains("audit_intake_problems");
    }

    @Override
    public LockedDatabase lock(String holder) {
        List<String> tables = tables();
        if (!tables.isEmpty() && !tables.contains(RowLock.TABLE)) {
            throw new InvalidInput("The " + name() + " has other tables in it. Give the ledger its own.");
        }
        RowLock lock = RowLock.take(dataSource, RowLock.WRITER, name(), holder);
        try {
            if (!upToDate()) {
                // Without a baseline, Flyway would refuse the schema for having the lock's table in it.
                Migrations.apply(
                        Migrations.flyway(dataSource).baselineOnMigrate(true).baselineVersion("0"));
            }
            return new LockedSchema(lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e instanceof FlywayException ? LedgerErrors.failure(name(), e) : e;
        }
    }

    @Override
    public HeldLock lockFeed(Feed feed) {
        existing();
        return RowLock.take(dataSource, RowLock.idOf(feed), name(), EXPORT);
    }

    @Override
    public <T> T read(Role role, Work<T> work) {
        if (role == Role.AUDITOR) {
            throw new InvalidInput(
                    "The ledger at " + name() + " takes no typed query, since it has no login that can only read.");
        }
        if (!upToDate()) {
            existing().lock(UPGRADE).close();
        }
        return connected(work);
    }

    @Override
    public void writeWithoutLock(Work<?> work) {
        connected(connection -> {
            work.commitOn(connection);
            DataFile.sync(connection);
            return true;
        });
    }

    @Override
    public Optional<String> whereDeletedRowsLinger() {
        return Optional.of("No query finds the text now, but H2 keeps deleted rows in its file until it is compacted.");
    }

    @Override
    public SqlDialect dialect() {
        return new H2Dialect(reader ->
                connected(session -> RowLock.holder(session, RowLock.WRITER)).isPresent());
    }

    boolean upToDate() {
        return exists() && connected(connection -> Migrations.upToDate(connection, name()));
    }

    private List<String> tables() {
        return connected(connection -> SqlValues.on(connection)
                .query(
                        "SELECT LOWER(table_name) FROM information_schema.tables WHERE table_schema = CURRENT_SCHEMA",
                        (row, number) -> row.getString(1)));
    }

    private <T> T connected(Work<T> work) {
        try (Connection connection = dataSource.getConnection()) {
            return work.on(connection);
        } catch (SQLException | DataAccessException e) {
            throw LedgerErrors.failure(name(), e);
        }
    }

    private final class LockedSchema implements LockedDatabase {
        private final RowLock lock;

        LockedSchema(RowLock lock) {
            this.lock = lock;
        }

        @Override
        public DataSource dataSource() {
            return dataSource;
        }

        @Override
        public void sync() {
            connected(connection -> {
                DataFile.sync(connection);
                return true;
            });
        }

        @Override
        public LedgerException failure(Throwable cause) {
            return LedgerErrors.failure(name(), cause);
        }

        @Override
        public void close() {
            lock.close();
        }
    }
}
