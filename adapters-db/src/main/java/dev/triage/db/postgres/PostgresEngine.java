package dev.triage.db.postgres;

import dev.triage.db.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

/** PostgreSQL, as its readers meet it. */
final class PostgresEngine implements Engine {
    @Override
    public boolean hasWriter(Connection reader) {
        return !AdvisoryLock.WRITER.holders(reader).isEmpty();
    }

    @Override
    public String prepareFor(String query, List<String> columns, Duration limit, Connection auditor)
            throws SQLException {
        try (Statement statement = auditor.createStatement()) {
            return new Confinement(statement).of(query, columns, limit);
        }
    }

    @Override
    public boolean broke(SQLException e) {
        return Outages.passes(e);
    }

    /** The memory is the server's, and its own message says what ran out. */
    @Override
    public boolean ranOutOfMemory(SQLException e) {
        return false;
    }
}
