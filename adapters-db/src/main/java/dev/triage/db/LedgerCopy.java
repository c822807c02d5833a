package dev.triage.db;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.InvalidInput;
import dev.triage.ports.LedgerException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Copies a ledger, table by table, into a new one. Spring Batch's own bookkeeping stays behind: nothing restarts from it. */
final class LedgerCopy {
    private static final int ROWS_A_BATCH = 64;

    private final JdbcTemplate from;
    private final JdbcTemplate to;

    private LedgerCopy(Connection from, Connection to) {
        this.from = SqlValues.on(from);
        this.from.setFetchSize(ROWS_A_BATCH);
        this.to = SqlValues.on(to);
    }

    /** Reads in the transaction that {@code from} is in. All or nothing. Returns the rows of each table, which were counted on both sides. */
    static Map<String, Long> copy(Connection from, LockedDatabase target, String targetName) {
        try (Connection to = target.dataSource().getConnection()) {
            to.setAutoCommit(false);
            LedgerCopy copy = new LedgerCopy(from, to);
            refuseIfUsed(to, targetName);
            Map<String, Long> rows = new TreeMap<>();
            for (String table : copy.tables()) {
                rows.put(table, copy.table(table));
            }
            to.commit();
            target.sync();
            return rows;
        } catch (SQLException | DataAccessException e) {
            throw target.failure(e);
        }
    }

    static void refuseIfUsed(Connection target, String name) {
        if (count(SqlValues.on(target), "run") > 0) {
            throw new InvalidInput("There is a ledger at " + name + " already. Copy to a new place.");
        }
    }

    private List<String> tables() {
        return from.query("""
                SELECT LOWER(table_name) FROM information_schema.tables
                WHERE table_schema = CURRENT_SCHEMA AND table_type = 'BASE TABLE'
                AND LOWER(table_name) NOT LIKE 'batch\\_%' AND LOWER(table_name) NOT IN ('flyway_schema_history', 'write_mark', 'ledger_lock')""", (row, number) -> row.getString(1));
    }

    private long table(String table) {
        to.update("DELETE FROM " + table);
        List<@Nullable Object[]> batch = new ArrayList<>();
        from.query("SELECT * FROM " + table, (RowCallbackHandler) row -> {
            batch.add(valuesOf(row));
            if (batch.size() == ROWS_A_BATCH) {
                flush(table, batch);
            }
        });
        flush(table, batch);
        long copied = count(to, table);
        long wanted = count(from, table);
        if (copied != wanted) {
            throw new LedgerException(
                    "The copy was undone: " + table + " has " + wanted + " rows, and " + copied + " arrived.", null);
        }
        return copied;
    }

    private void flush(String table, List<@Nullable Object[]> batch) {
        if (!batch.isEmpty()) {
            String marks = String.join(", ", Collections.nCopies(batch.get(0).length, "?"));
            SqlValues.batchUpdate(to, "INSERT INTO " + table + " VALUES (" + marks + ")", batch);
            batch.clear();
        }
    }

    private static @Nullable Object[] valuesOf(ResultSet row) throws SQLException {
        @Nullable Object[] values = new Object[row.getMetaData().getColumnCount()];
        for (int i = 0; i < values.length; i++) {
            Object value = row.getObject(i + 1);
            if (value instanceof Timestamp) {
                value = row.getObject(i + 1, OffsetDateTime.class);
            }
            values[i] = value instanceof java.sql.Array array ? SqlValues.strings(array) : value;
        }
        return values;
    }

    private static long count(JdbcTemplate jdbc, String table) {
        return SqlValues.number(jdbc, "SELECT COUNT(*) FROM " + table);
    }
}
