package dev.triage.db.postgres;

import dev.triage.db.jdbc.SqlDialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;

/** What is particular to reading from PostgreSQL. */
final class PostgresDialect implements SqlDialect {
    @Override
    public boolean hasWriter(Connection reader) {
        return !AdvisoryLock.WRITER.holders(reader).isEmpty();
    }

    @Override
    public String prepareFor(String query, List<String> columns, Duration limit, Connection auditor)
            throws SQLException {
        try (Statement statement = auditor.createStatement()) {
            return new QuerySandbox(statement).of(query, columns, limit);
        }
    }

    @Override
    public void beginSnapshot(Connection reader) throws SQLException {
        reader.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        reader.setAutoCommit(false);
    }

    /** A user's query runs read-only on purpose. */
    @Override
    public boolean broke(SQLException e) {
        return OutageRetry.isTransient(e) && !OutageRetry.READ_ONLY.equals(e.getSQLState());
    }

    /** The memory is the server's, and its own message says what ran out. */
    @Override
    public boolean ranOutOfMemory(SQLException e) {
        return false;
    }
}
