package dev.triage.db.audit;

import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.UncategorizedSQLException;

/** The program's own queries. */
record Select(Connection connection) {
    private static final int FIRST_PAGE = 64;
    private static final int LATER_PAGES = 512;

    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    <T> List<T> list(String sql, Row<T> reader, Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            try (ResultSet rows = statement.executeQuery()) {
                List<T> list = new ArrayList<>();
                while (rows.next()) {
                    list.add(reader.read(rows));
                }
                return list;
            }
        } catch (SQLException e) {
            throw new UncategorizedSQLException("audit", sql, e);
        }
    }

    long number(String sql, Object... values) {
        return list(sql, row -> row.getLong(1), values).get(0);
    }

    /**
     * Any number of rows, in bounded memory on any engine.
     *
     * @param sql is ordered by its first column, and its one parameter is the value of that column to go on from
     */
    <T> Stream<T> paged(String sql, long from, Row<T> reader) {
        Row<Map.Entry<Long, T>> placed = row -> Map.entry(row.getLong(1), reader.read(row));
        return Stream.iterate(
                        list(sql + " LIMIT " + FIRST_PAGE, placed, from),
                        page -> !page.isEmpty(),
                        page -> list(
                                sql + " LIMIT " + LATER_PAGES,
                                placed,
                                page.get(page.size() - 1).getKey()))
                .flatMap(List::stream)
                .map(Map.Entry::getValue);
    }

    static @Nullable FailureKind kind(ResultSet row) throws SQLException {
        String kind = row.getString("kind");
        return kind == null ? null : LowerCaseEnum.parse(FailureKind.class, kind);
    }
}
