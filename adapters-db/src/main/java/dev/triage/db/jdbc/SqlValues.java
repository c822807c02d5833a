package dev.triage.db.jdbc;

import java.sql.Array;
import java.sql.Connection;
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
import org.springframework.core.convert.support.GenericConversionService;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Moves values between Java and the ledger's columns. */
public final class SqlValues {

    private SqlValues() {}

    /** Runs statements on this connection, and leaves it open. */
    public static JdbcTemplate on(Connection connection) {
        return new JdbcTemplate(new SingleConnectionDataSource(connection, true));
    }

    /** With no converters: the ledger needs none, and loading Spring's makes a short command 5% slower. */
    public static JdbcClient client(JdbcTemplate jdbc) {
        return JdbcClient.create(new NamedParameterJdbcTemplate(jdbc), new GenericConversionService());
    }

    /** Binds with setObject alone. Spring's own binding looks up the type of each null, which slows an import down. */
    public static int[] batchUpdate(JdbcTemplate jdbc, String sql, List<@Nullable Object[]> rows) {
        if (rows.isEmpty()) {
            return new int[0];
        }
        return jdbc.batchUpdate(sql, rows, rows.size(), (statement, row) -> {
            for (int i = 0; i < row.length; i++) {
                statement.setObject(i + 1, row[i]);
            }
        })[0];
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

    public static String[] strings(@Nullable Array array) throws SQLException {
        Object[] items = array == null ? new Object[0] : (Object[]) array.getArray();
        return Arrays.copyOf(items, items.length, String[].class);
    }
}
