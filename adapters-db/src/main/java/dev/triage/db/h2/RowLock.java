package dev.triage.db.h2;

import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.LedgerErrors;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.ports.Feed;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcUtils;

/** A row that is inserted and never committed. H2 has no advisory locks, and this too ends with its session. */
final class RowLock implements HeldLock {
    static final int WRITER = 1;
    static final String TABLE = "ledger_lock";
    static final String CREATE_TABLE =
            "CREATE TABLE IF NOT EXISTS ledger_lock (id INT PRIMARY KEY, holder VARCHAR NOT NULL)";

    private final Connection session;

    private RowLock(Connection session) {
        this.session = session;
    }

    /** The data source must roll a connection back as it is closed. */
    static RowLock take(DataSource dataSource, int id, String ledger, String holder) {
        Connection session = null;
        try {
            session = dataSource.getConnection();
            SqlValues.on(session).execute(CREATE_TABLE);
            refuseIfHeld(session, id, ledger);
            session.setAutoCommit(false);
            try {
                SqlValues.on(session)
                        .update("INSERT INTO ledger_lock VALUES (?, ?)", id, LedgerErrors.describeHolder(holder));
            } catch (DataAccessException e) {
                refuseIfHeld(session, id, ledger);
                throw e;
            }
            RowLock lock = new RowLock(session);
            session = null;
            return lock;
        } catch (SQLException | DataAccessException e) {
            throw LedgerErrors.failure(ledger, e);
        } finally {
            JdbcUtils.closeConnection(session);
        }
    }

    /** Feeds whose names have the same hash merely take turns. */
    static int idOf(Feed feed) {
        return feed.name().hashCode() | Integer.MIN_VALUE;
    }

    static Optional<String> holder(Connection connection, int id) throws SQLException {
        connection.setTransactionIsolation(Connection.TRANSACTION_READ_UNCOMMITTED);
        // H2 would reuse its last result of a query without RAND(), even though the row has been rolled back since.
        return SqlValues.on(connection)
                .query("SELECT holder, RAND() FROM ledger_lock WHERE id = ?", (row, number) -> row.getString(1), id)
                .stream()
                .findAny();
    }

    private static void refuseIfHeld(Connection session, int id, String ledger) throws SQLException {
        Optional<String> other = holder(session, id);
        if (other.isPresent()) {
            throw LedgerErrors.busy(ledger, other.get());
        }
    }

    @Override
    public void close() {
        JdbcUtils.closeConnection(session);
    }
}
