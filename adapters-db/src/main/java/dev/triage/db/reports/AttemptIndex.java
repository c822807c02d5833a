package dev.triage.db.reports;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.Ticket;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Narrows a filter down to the revisions that may meet it, so that a rare value or a small run is found as fast in a
 * ledger of any size. Attempts are indexed a block at a time, a row for each term, which costs a run far less than a row
 * for each attempt would. Nothing is taken out again: the filter itself is still tested on each candidate.
 */
public record AttemptIndex(JdbcClient jdbc) {
    private static final int BLOCK = 256;
    /** Longer values are prose, which nobody filters by. */
    private static final int LONGEST_VALUE = 40;
    /** A ledger from an earlier release has no index until its next attempt. */
    private static final int LONGEST_TAIL = 4 * BLOCK;

    /** The terms of a facet from one to another. */
    record TermRange(String facet, long from, long to) {
        static TermRange of(String facet, long term) {
            return new TermRange(facet, term, term);
        }

        static TermRange minutes(Instant from, Instant to) {
            return new TermRange("minute", from.getEpochSecond() / 60, to.getEpochSecond() / 60);
        }

        /** Empty for a value that is not indexed. Equal in the same cases as {@link String#equalsIgnoreCase}. */
        static Optional<TermRange> value(String field, String value) {
            return value.isEmpty() || value.length() > LONGEST_VALUE || value.startsWith("[")
                    ? Optional.empty()
                    : Optional.of(of(
                            "value",
                            value.codePoints()
                                    .map(c -> Character.toLowerCase(Character.toUpperCase(c)))
                                    .reduce(field.hashCode(), (hash, c) -> 31 * hash + c)));
        }

        boolean contains(TermRange term) {
            return facet.equals(term.facet) && from <= term.from && term.to <= to;
        }
    }

    /** Call it once attempts up to this id are stored, under the lock of {@link AttemptCounter}. */
    public void catchUp(JdbcTemplate writer, long lastId) {
        for (long indexed = counter("indexed_id"); indexed + BLOCK <= lastId; indexed += BLOCK) {
            long block = indexed / BLOCK;
            SqlValues.batchUpdate(
                    writer,
                    "INSERT INTO attempt_index (facet, term, block, revision_ids) VALUES (?, ?, ?, ?)",
                    terms(indexed, indexed + BLOCK).entrySet().stream()
                            .map(term -> SqlValues.row(
                                    term.getKey().facet(),
                                    term.getKey().from(),
                                    block,
                                    String.join(" ", term.getValue())))
                            .toList());
            writer.update("UPDATE attempt_counter SET indexed_id = ?", indexed + BLOCK);
        }
    }

    /** For each condition, the revisions with an attempt in any of its ranges. Empty if the index is too far behind. */
    Optional<List<BitSet>> revisions(List<List<TermRange>> conditions) {
        long indexed = counter("indexed_id");
        if (counter("last_id") - indexed > LONGEST_TAIL) {
            return Optional.empty();
        }
        Map<TermRange, List<String>> tail = terms(indexed, Long.MAX_VALUE);
        return Optional.of(
                conditions.stream().map(ranges -> revisions(ranges, tail)).toList());
    }

    private BitSet revisions(List<TermRange> ranges, Map<TermRange, List<String>> tail) {
        BitSet revisions = new BitSet();
        Consumer<List<String>> add = ids -> ids.forEach(id -> revisions.set(Integer.parseInt(id)));
        for (TermRange range : ranges) {
            jdbc.sql("SELECT revision_ids FROM attempt_index WHERE facet = ? AND term BETWEEN ? AND ?")
                    .params(range.facet(), range.from(), range.to())
                    .query((RowCallbackHandler)
                            row -> add.accept(List.of(row.getString(1).split(" "))));
            tail.entrySet().stream()
                    .filter(term -> range.contains(term.getKey()))
                    .map(Map.Entry::getValue)
                    .forEach(add);
        }
        return revisions;
    }

    private Map<TermRange, List<String>> terms(long afterId, long lastId) {
        Map<TermRange, List<String>> revisions = new HashMap<>();
        jdbc.sql(
                        "SELECT revision_id, run_id, task_version, started_at, ticket, field_names, field_values FROM attempt WHERE id > ? AND id <= ?")
                .params(afterId, lastId)
                .query((RowCallbackHandler) row -> {
                    String revision = row.getString("revision_id");
                    termsOf(row)
                            .forEach(term -> revisions
                                    .computeIfAbsent(term, absent -> new ArrayList<>())
                                    .add(revision));
                });
        return revisions;
    }

    private static List<TermRange> termsOf(ResultSet row) throws SQLException {
        Instant time = SqlValues.instant(row, "started_at");
        List<TermRange> terms = new ArrayList<>(List.of(
                TermRange.of("run", row.getLong("run_id")),
                TermRange.of("task", row.getLong("task_version")),
                TermRange.minutes(time, time)));
        if (row.getString("ticket") != null) {
            Ticket ticket = ReportRowMapper.ticket(row);
            for (String field : ticket.fields().keySet()) {
                ticket.values(field)
                        .forEach(value -> TermRange.value(field, value).ifPresent(terms::add));
            }
        }
        return terms;
    }

    private long counter(String column) {
        return jdbc.sql("SELECT " + column + " FROM attempt_counter")
                .query((row, number) -> row.getLong(1))
                .single();
    }
}
