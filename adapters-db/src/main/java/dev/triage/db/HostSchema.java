package dev.triage.db;

import dev.triage.db.h2.H2SchemaDatabase;
import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.HostDataSource;
import dev.triage.db.jdbc.LedgerErrors;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.postgres.OutageRetry;
import dev.triage.db.postgres.PostgresDataSource;
import dev.triage.db.postgres.PostgresDatabase;
import dev.triage.domain.InvalidInput;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Locale;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;

/** Finds or creates the ledger's schema on a host program's data source. */
final class HostSchema {
    private HostSchema() {}

    static Database open(DataSource host, String schema, OutageRetry outages, Consumer<String> onLockLost) {
        if (host instanceof TransactionAwareDataSourceProxy proxy && proxy.getTargetDataSource() != null) {
            // The proxy would hand out the connection of the host's own transaction.
            return open(proxy.getTargetDataSource(), schema, outages, onLockLost);
        }
        if (!schema.matches("[A-Za-z_]\\w{0,62}")) {
            throw new InvalidInput("'" + schema + "' cannot name the ledger's schema. Use up to 63 letters, digits and"
                    + " underscores, and do not start with a digit.");
        }
        try (Connection connection = new HostDataSource(host, unchanged -> () -> {}).getConnection()) {
            String product = connection.getMetaData().getDatabaseProductName();
            if (!product.equals("PostgreSQL") && !product.equals("H2")) {
                throw new InvalidInput("A ledger needs PostgreSQL or H2, and this DataSource is " + product + ".");
            }
            String stored = connection.getMetaData().storesUpperCaseIdentifiers()
                    ? schema.toUpperCase(Locale.ROOT)
                    : schema.toLowerCase(Locale.ROOT);
            createIfMissing(SqlValues.on(connection), stored);
            return product.equals("H2")
                    ? new H2SchemaDatabase(host, stored)
                    : new PostgresDatabase(PostgresDataSource.onHost(host, stored), outages, onLockLost);
        } catch (SQLException | DataAccessException e) {
            throw LedgerErrors.failure("schema " + schema, e);
        }
    }

    /** Looks first, since even {@code IF NOT EXISTS} needs the right to create schemas. */
    private static void createIfMissing(JdbcTemplate jdbc, String schema) {
        if (!exists(jdbc, schema)) {
            try {
                jdbc.execute("CREATE SCHEMA IF NOT EXISTS \"" + schema + "\"");
            } catch (DataAccessException e) {
                if (!exists(jdbc, schema)) { // Another process may have been faster.
                    throw e;
                }
            }
        }
    }

    private static boolean exists(JdbcTemplate jdbc, String schema) {
        return SqlValues.number(jdbc, "SELECT COUNT(*) FROM information_schema.schemata WHERE schema_name = ?", schema)
                > 0;
    }
}
