package dev.triage.db.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** What a reader must know that differs from one database engine to another. */
public interface SqlDialect {

    /** Whether a process holds the ledger's lock. Asking never makes one that is starting fail to get it. */
    boolean hasWriter(Connection reader) throws SQLException;

    /**
     * Sets the auditor's transaction up to run one query in little memory, and with no right but to read the audit views.
     *
     * @return what to run in its place, which has the same columns
     */
    String prepareFor(String query, List<String> columns, Duration limit, Connection auditor) throws SQLException;

    /** Starts a transaction that sees all tables as they were at one moment. */
    void beginSnapshot(Connection reader) throws SQLException;

    /** Lets the connection's plain selects stream, so that a table of any size is read in little memory. */
    default void streamRows(Connection reader) {}

    /** Whether the connection or the storage failed, as opposed to the query. */
    boolean broke(SQLException e);

    boolean ranOutOfMemory(SQLException e);
}
