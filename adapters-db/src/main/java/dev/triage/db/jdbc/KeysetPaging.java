package dev.triage.db.jdbc;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Streams any number of rows in bounded memory. A cursor would not do: H2 gathers a whole result before its first row. */
public final class KeysetPaging {
    private static final int FIRST_PAGE = 64;
    private static final int LATER_PAGES = 512;

    private KeysetPaging() {}

    /** The query is ordered by its column {@code id}, and its one parameter is the id to go on from. */
    public static <T> Stream<T> stream(JdbcClient jdbc, String query, long from, RowMapper<T> mapper) {
        RowMapper<Map.Entry<Long, T>> withId =
                (row, number) -> Map.entry(row.getLong("id"), mapper.mapRow(row, number));
        return Stream.iterate(
                        jdbc.sql(query + " LIMIT " + FIRST_PAGE)
                                .param(from)
                                .query(withId)
                                .list(),
                        page -> !page.isEmpty(),
                        page -> jdbc.sql(query + " LIMIT " + LATER_PAGES)
                                .param(page.get(page.size() - 1).getKey())
                                .query(withId)
                                .list())
                .flatMap(List::stream)
                .map(Map.Entry::getValue);
    }
}
