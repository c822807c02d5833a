package dev.triage.db.audit;

import dev.triage.db.reports.FilterCandidates;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.FilterTime;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.ReportFilter;
import java.time.Instant;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Streams the rows of the current revisions that a filter picks, along whichever index reads the fewest others. */
record RevisionPages<T>(JdbcClient jdbc, Instant now, boolean newestFirst, int firstPage, RowMapper<T> mapper) {
    static final int SCREENFUL = 64;

    private static final int LATER_PAGES = 512;

    /** The query ends where a condition can follow. The caller applies {@link ReportFilter#matchesWhere} to the rows. */
    Stream<T> of(String select, ReportFilter filter) {
        String query = select + new FilterSql(jdbc, FilterTime.at(now)).forQuery(filter);
        List<ReportState> states =
                Stream.of(ReportState.values()).filter(filter::allows).toList();
        String inStates = states.isEmpty() ? " AND FALSE" : " AND " + LifecycleSql.stateIs(states::contains);
        String current = query + inStates + " AND " + FilterSql.CURRENT_UNINDEXED;
        if (!states.contains(ReportState.RESOLVED)) {
            return newestFirst
                    ? merged(states.stream().map(state -> inState(query, state)).toList())
                    : states.stream().flatMap(state -> inState(query, state)).map(Map.Entry::getValue);
        }
        return new FilterCandidates(jdbc, filter, now)
                .revisionIds()
                .map(ids -> among(current, ids))
                .orElseGet(() -> (states.size() == 1 ? inState(query, states.get(0)) : along(current, "r.id"))
                        .map(Map.Entry::getValue));
    }

    private Stream<Map.Entry<Long, T>> inState(String query, ReportState state) {
        return along(
                query + " AND r.state = '" + state.label() + "' AND " + FilterSql.CURRENT,
                "r.is_current",
                "r.state",
                "r.id");
    }

    private Stream<Map.Entry<Long, T>> along(String query, String... index) {
        BiFunction<Long, Integer, List<Map.Entry<Long, T>>> page = (from, size) -> jdbc.sql(
                        query + (newestFirst ? " AND r.id < ?" : " AND r.id > ?") + orderBy(index) + " LIMIT " + size)
                .param(from)
                .query((row, number) -> Map.entry(row.getLong("id"), mapper.mapRow(row, number)))
                .list();
        return Stream.iterate(
                        page.apply(newestFirst ? Long.MAX_VALUE : 0, firstPage),
                        rows -> !rows.isEmpty(),
                        rows -> rows.size() < firstPage
                                ? List.of()
                                : page.apply(rows.get(rows.size() - 1).getKey(), Math.max(firstPage, LATER_PAGES)))
                .flatMap(List::stream);
    }

    private Stream<T> among(String query, BitSet revisionIds) {
        int[] ids = revisionIds.stream().toArray();
        return Stream.iterate(0, from -> from < ids.length, this::endOfPage)
                .flatMap(from -> jdbc
                        .sql(query + " AND r.id = ANY(?)" + orderBy("r.id"))
                        .param(IntStream.range(from, Math.min(ids.length, endOfPage(from)))
                                .mapToObj(i -> (long) ids[newestFirst ? ids.length - 1 - i : i])
                                .toArray(Long[]::new))
                        .query(mapper)
                        .list()
                        .stream());
    }

    private int endOfPage(int from) {
        return from + (from == 0 ? firstPage : Math.max(firstPage, LATER_PAGES));
    }

    private String orderBy(String... columns) {
        return Stream.of(columns)
                .map(column -> column + (newestFirst ? " DESC" : ""))
                .collect(Collectors.joining(", ", " ORDER BY ", ""));
    }

    /** Joins streams that are each in order into one that is. */
    private Stream<T> merged(List<Stream<Map.Entry<Long, T>>> streams) {
        NavigableMap<Long, Map.Entry<T, Iterator<Map.Entry<Long, T>>>> heads = new TreeMap<>();
        Consumer<Iterator<Map.Entry<Long, T>>> advance = rows -> {
            if (rows.hasNext()) {
                Map.Entry<Long, T> row = rows.next();
                heads.put(newestFirst ? -row.getKey() : row.getKey(), Map.entry(row.getValue(), rows));
            }
        };
        streams.forEach(stream -> advance.accept(stream.iterator()));
        return Stream.iterate(heads.pollFirstEntry(), Objects::nonNull, last -> {
                    advance.accept(last.getValue().getValue());
                    return heads.pollFirstEntry();
                })
                .map(head -> head.getValue().getKey());
    }
}
