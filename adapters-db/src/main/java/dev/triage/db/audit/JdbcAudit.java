package dev.triage.db.audit;

import dev.triage.db.Database;
import dev.triage.ports.Audit;
import java.time.Duration;

/** The audit of any {@link Database}. */
public final class JdbcAudit implements Audit {
    private final Database database;

    public JdbcAudit(Database database) {
        this.database = database;
    }

    @Override
    public void query(String sql, Duration limit, Rows rows) {
        database.read(Database.Role.AUDITOR, connection -> new UserQuery(connection, limit).run(sql, rows));
    }
}
