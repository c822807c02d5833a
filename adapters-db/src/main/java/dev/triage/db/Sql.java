package dev.triage.db;

import static java.util.Objects.requireNonNull;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;

/** The ledger's conventions on top of JDBC. */
public final class Sql {
    /** The version of the task in force. */
    public static final String TASK_VERSION = "SELECT MAX(version) FROM task";

    private Sql() {}

    /** Runs one statement for each row, and gives the update counts. Drivers bind nulls and arrays without look-ups this way. */
    public static int[] batch(JdbcTemplate jdbc, String sql, List<@Nullable Object[]> rows) {
        if (rows.isEmpty()) {
            return new int[0];
        }
        return requireNonNull(jdbc.execute(sql, (PreparedStatementCallback<int[]>) statement -> {
            for (@Nullable Object[] row : rows) {
                for (int i = 0; i < row.length; i++) {
                    statement.setObject(i + 1, row[i]);
                }
                statement.addBatch();
            }
            return statement.executeBatch();
        }));
    }

    public static @Nullable Object[] row(@Nullable Object... values) {
        return values;
    }

    /** The one number that a query gives, or zero for null. */
    public static long number(JdbcTemplate jdbc, String sql, Object... values) {
        return Objects.requireNonNullElse(jdbc.queryForObject(sql, Long.class, values), 0L);
    }

    public static OffsetDateTime time(Instant instant) {
        return instant.atOffset(ZoneOffset.UTC);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    /** A map is stored as two arrays, of its {@link #names} and its {@link #values}, in {@code PREFIX_names} and {@code PREFIX_values}. */
    public static Map<String, String> map(ResultSet row, String prefix) throws SQLException {
        String[] names = strings(row.getArray(prefix + "_names"));
        String[] values = strings(row.getArray(prefix + "_values"));
        Map<String, String> map = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            map.put(names[i], values[i]);
        }
        return map;
    }

    public static String[] names(Map<String, String> map) {
        return map.keySet().toArray(String[]::new);
    }

    public static String[] values(Map<String, String> map) {
        return map.values().toArray(String[]::new);
    }

    static String[] strings(@Nullable Array array) throws SQLException {
        Object[] items = array == null ? new Object[0] : (Object[]) array.getArray();
        return Arrays.copyOf(items, items.length, String[].class);
    }
}
