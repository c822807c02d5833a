package dev.triage.app.cli;

import dev.triage.db.Database;
import dev.triage.db.LockedDatabase;
import dev.triage.db.audit.JdbcAudit;
import dev.triage.db.h2.H2Database;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.Audit;
import dev.triage.ports.Ledger;
import java.time.InstantSource;

/** Where the database adapters are chosen. */
public final class Wiring {
    private Wiring() {}

    public static Database database(Shell shell, String location) {
        if (location.startsWith("jdbc:")) {
            throw new InvalidInput("--db names a folder. This release takes no JDBC URL.");
        }
        return new H2Database(shell.path(location));
    }

    public static Audit audit(Database database) {
        return new JdbcAudit(database, InstantSource.system());
    }

    public static Ledger ledger(LockedDatabase database) {
        return new JdbcLedger(database, System.getProperty("user.name"), InstantSource.system());
    }
}
