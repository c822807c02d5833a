package dev.triage.cli;

import dev.triage.db.Database;
import dev.triage.db.audit.JdbcAudit;
import dev.triage.db.h2.H2Database;
import dev.triage.db.postgres.PostgresDatabase;
import dev.triage.db.postgres.PostgresUrl;
import dev.triage.ports.out.AuditReader;
import dev.triage.sdk.schema.SchemaFields;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;

/** Where the adapters that any command may need are chosen. */
public final class Wiring {
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(5);

    private Wiring() {}

    public static Database database(Shell shell, String location) {
        if (!isUrl(location)) {
            return new H2Database(shell.path(location));
        }
        return new PostgresDatabase(new PostgresUrl(location), shell.env(), LONGEST_OUTAGE, shell::say, why -> {
            shell.say(why);
            shell.stop().raise();
        });
    }

    public static boolean isUrl(String location) {
        return location.startsWith("jdbc:") || location.contains("://");
    }

    public static AuditReader audit(Database database) {
        return new JdbcAudit(database, InstantSource.system());
    }

    public static Map<String, List<String>> fieldsOf(String schema) {
        return SchemaFields.of(schema);
    }
}
