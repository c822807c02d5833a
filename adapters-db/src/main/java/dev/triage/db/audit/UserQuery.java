package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlDialect;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.ports.audit.RowConsumer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A query that a user typed. The database decides what it may do; this sees to it that it is only one, and ends. */
record UserQuery(Connection connection, SqlDialect dialect, Duration limit) {
    private static final String CANCELLED = "57014";

    /** Returns the number of rows. */
    long run(String typed, RowConsumer rows) throws SQLException {
        String sql = typed.replaceFirst("(?<![;\\s])[;\\s]+$", "");
        long deadline = System.nanoTime() + limit.toNanos();
        connection.setAutoCommit(false);
        try {
            List<String> columns = columnsOf(sql);
            refuseSeveralStatements(sql);
            try (PreparedStatement statement =
                    connection.prepareStatement(dialect.prepareFor(sql, columns, limit, connection))) {
                statement.setQueryTimeout((int) limit.plusMillis(999).toSeconds());
                statement.setFetchSize(100);
                try (ResultSet result = statement.executeQuery()) {
                    rows.start(columns);
                    return copyRows(result, rows, deadline);
                }
            }
        } catch (SQLException e) {
            if (CANCELLED.equals(e.getSQLState()) && System.nanoTime() - deadline < 0) {
                throw new InvalidInput(
                        "The database stopped the query early. A run does that when it needs the memory: narrow the query, or wait for the run to end.",
                        e);
            }
            throw toInvalidInput(e);
        }
    }

    private List<String> columnsOf(String sql) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            ResultSetMetaData meta = statement.getMetaData();
            if (meta == null) {
                throw new InvalidInput("A query can only read: give a SELECT.");
            }
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= meta.getColumnCount(); i++) {
                columns.add(meta.getColumnLabel(i).toLowerCase(Locale.ROOT));
            }
            return columns;
        }
    }

    /**
     * A second statement could change the auditor's password or lift the time limit. Two commas parse only inside a string
     * or a comment, so the database's own parser tells whether each semicolon is in one.
     */
    private void refuseSeveralStatements(String sql) throws SQLException {
        if (sql.contains(";")) {
            try (PreparedStatement probe = connection.prepareStatement(sql.replace(";", ",,"))) {
                probe.getMetaData();
            } catch (SQLException e) {
                throw new InvalidInput(
                        "Give one query at a time, with nothing after its semicolon.", toInvalidInput(e));
            }
        }
    }

    private static long copyRows(ResultSet result, RowConsumer rows, long deadline) throws SQLException {
        int width = result.getMetaData().getColumnCount();
        long count = 0;
        for (; result.next(); count++) {
            if (System.nanoTime() - deadline > 0) {
                throw new SQLException("time is up", CANCELLED);
            }
            List<@Nullable Object> values = new ArrayList<>(width);
            for (int i = 0; i < width; i++) {
                values.add(value(result, i + 1));
            }
            rows.row(values);
        }
        return count;
    }

    private static @Nullable Object value(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value instanceof java.sql.Array array) {
            return Arrays.asList((Object[]) array.getArray());
        } else if (value instanceof java.sql.Timestamp) {
            boolean zoned = row.getMetaData().getColumnTypeName(column).equals("timestamptz");
            return zoned ? row.getObject(column, OffsetDateTime.class) : row.getObject(column, LocalDateTime.class);
        }
        boolean plain =
                value == null || value instanceof Boolean || value instanceof Number || value instanceof OffsetDateTime;
        return plain ? value : row.getString(column);
    }

    /** Throws again what is the fault of the connection or the files, and not of the query. */
    private InvalidInput toInvalidInput(SQLException e) throws SQLException {
        if (CANCELLED.equals(e.getSQLState())) {
            return new InvalidInput(
                    "The query was stopped after " + limit.toSeconds() + "s.", Remedy.RAISE_TIME_LIMIT, e);
        }
        if (dialect.ranOutOfMemory(e)) {
            return new InvalidInput(
                    "The query ran out of memory. Sort or group fewer columns, or give it more, as with JAVA_OPTS=-Xmx2g.",
                    e);
        }
        if (dialect.broke(e) || connection.isClosed()) {
            throw e;
        }
        String message = String.valueOf(e.getMessage())
                .split("; SQL statement:| \\[\\d+-\\d+]$|; expected \"", 2)[0]
                .replaceFirst("^ERROR: ", "");
        return new InvalidInput(
                "The query failed: " + message + "\nOnly the audit views can be read.", Remedy.LIST_VIEWS, e);
    }
}
