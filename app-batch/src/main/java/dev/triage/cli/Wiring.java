package dev.triage.cli;

import dev.triage.app.query.QueryService;
import dev.triage.db.Database;
import dev.triage.db.LedgerDatabases;
import dev.triage.db.LockedDatabase;
import dev.triage.db.audit.JdbcAudit;
import dev.triage.db.h2.H2Database;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.db.postgres.PostgresDatabase;
import dev.triage.db.postgres.PostgresUrl;
import dev.triage.ports.in.UseCases;
import dev.triage.ports.out.AuditReader;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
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

    static UseCases useCases(Shell shell, String location) {
        String actor = System.getProperty("user.name");
        LedgerDatabase database = isUrl(location)
                ? LedgerDatabases.onPostgres(location, shell.env(), actor, shell::say, shell::say)
                : LedgerDatabases.inFolder(shell.path(location), actor);
        return () -> new QueryService(database, SchemaFields::of);
    }

    public static boolean isUrl(String location) {
        return location.startsWith("jdbc:") || location.contains("://");
    }

    /** The location without any password. */
    static String shown(String location) {
        return isUrl(location) ? new PostgresUrl(location).toString() : location;
    }

    public static AuditReader audit(Database database) {
        return new JdbcAudit(database, InstantSource.system());
    }

    public static Ledger ledger(LockedDatabase database) {
        return new JdbcLedger(database, System.getProperty("user.name"), InstantSource.system());
    }

    public static Map<String, List<String>> fieldsOf(String schema) {
        return SchemaFields.of(schema);
    }
}
