package dev.triage.db.jdbc;

import dev.triage.domain.InvalidInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The format of a ledger is the number of the last migration that it has had. */
public final class Migrations {
    /** Known here so that an up-to-date ledger opens without starting Flyway. */
    public static final int FORMAT = 15;

    /** Not Flyway's default, which is where a host program keeps its own scripts. */
    private static final String LOCATION = "classpath:dev/triage/db/migration/";

    private static final String FLYWAY_PROPERTY = "polyglot.engine.WarnInterpreterOnly";

    private Migrations() {}

    /** For the scripts that H2 and PostgreSQL share. */
    public static FluentConfiguration flyway(DataSource database) {
        return Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(database)
                .locations(LOCATION + "common")
                .skipDefaultCallbacks(true);
    }

    /** Adds PostgreSQL's own script, and runs all in one transaction, so that there is a whole ledger or none. */
    public static FluentConfiguration flywayForPostgres(DataSource database) {
        return flyway(database)
                .locations(LOCATION + "common", LOCATION + "postgres")
                .group(true);
    }

    public static void apply(DataSource database) {
        apply(flyway(database));
    }

    /** Flyway sets a JVM-wide property as it connects, which a library must not leave behind. */
    public static void apply(FluentConfiguration flyway) {
        boolean setByHost = System.getProperty(FLYWAY_PROPERTY) != null;
        try {
            flyway.load().migrate();
        } finally {
            if (!setByHost) {
                System.clearProperty(FLYWAY_PROPERTY);
            }
        }
    }

    /** The text of the shared scripts, in order. */
    public static List<String> scripts() {
        var resolver = new PathMatchingResourcePatternResolver(Migrations.class.getClassLoader());
        try {
            Map<Integer, String> byVersion = new TreeMap<>();
            for (Resource script : resolver.getResources(LOCATION + "common/V*__*.sql")) {
                String version = String.valueOf(script.getFilename()).replaceAll("^V|__.*", "");
                byVersion.put(Integer.valueOf(version), script.getContentAsString(StandardCharsets.UTF_8));
            }
            return List.copyOf(byVersion.values());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the ledger needs no migration. Refuses one from a newer release. */
    public static boolean upToDate(Connection connection, String name) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet last = statement.executeQuery(
                        "SELECT MAX(CAST(\"version\" AS NUMERIC(20, 5))) FROM \"flyway_schema_history\" WHERE \"success\"")) {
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
