package dev.triage.db;

import java.sql.Connection;
import java.sql.SQLException;

/** What a reader must know that differs from one database engine to another. */
public interface Engine {

    /** Whether a process holds the ledger's lock. Asking never makes one that is starting fail to get it. */
    boolean hasWriter(Connection reader) throws SQLException;

    /** Sets the auditor's session up to run this query in little memory. */
    void prepareFor(String query, Connection auditor) throws SQLException;

    /** Whether the connection or the storage failed, as opposed to the query. */
    boolean broke(SQLException e);

    boolean ranOutOfMemory(SQLException e);
}
