package dev.triage.db;

import dev.triage.domain.InvalidInput;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** The format of a ledger is the number of the last migration that it has had. */
public final class Migrations {
    /** Known here so that an up-to-date ledger opens without starting Flyway. */
    public static final int FORMAT = 4;

    private Migrations() {}

    public static void apply(DataSource database) {
        Flyway.configure().dataSource(database).load().migrate();
    }

    /** Whether the ledger needs no migration. Refuses one from a newer release. */
    public static boolean upToDate(Connection connection, String name) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet last = statement.executeQuery(
                        "SELECT MAX(CAST(\"version\" AS NUMERIC(20, 5))) FROM \"flyway_schema_history\"")) {
            last.next();
            long format = last.getLong(1);
            if (format > FORMAT) {
                throw new InvalidInput("The ledger at " + name + " was written by a newer release of triage (format "
                        + format + "; this release knows up to " + FORMAT + "). It is untouched. Upgrade triage.");
            }
            return format == FORMAT;
        }
    }
}
