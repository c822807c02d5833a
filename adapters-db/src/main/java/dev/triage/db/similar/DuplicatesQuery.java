package dev.triage.db.similar;

import dev.triage.db.reports.FilterSql;
import dev.triage.domain.PromptContext;
import dev.triage.domain.Ticket;
import dev.triage.domain.similar.Duplicates;
import java.sql.ResultSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the reports that the current tickets name in {@code duplicate_of}, in a fixed number of queries. */
public record DuplicatesQuery(JdbcClient jdbc) {
    private static final String TICKETS = """
            SELECT r.report_id, COALESCE(v.ticket, a.ticket) FROM revision r
            LEFT JOIN attempt a ON a.id = r.ticket_attempt_id LEFT JOIN reviewed_ticket v ON v.attempt_id = r.ticket_attempt_id
            WHERE COALESCE(v.ticket, a.ticket) LIKE '%"duplicate_of":"%' AND\s""" + FilterSql.CURRENT_UNINDEXED;

    public boolean wereAskedFor() {
        return jdbc.sql("SELECT id FROM run WHERE duplicates LIMIT 1").query(ResultSet::next);
    }

    public Duplicates read() {
        if (!wereAskedFor()) {
            return Duplicates.NONE;
        }
        Map<Long, String> keys = new HashMap<>();
        jdbc.sql(TICKETS).query((RowCallbackHandler) row -> {
            String key = Ticket.of(row.getString(2)).fields().get(PromptContext.DUPLICATE_OF);
            if (key != null) {
                keys.put(row.getLong(1), key);
            }
        });
        Map<String, List<Duplicates.Original>> byKey = jdbc
                .sql(
                        "SELECT id, report_key, is_closed FROM report WHERE report_key = ANY(?) AND NOT forgotten ORDER BY id")
                .param(keys.values().stream().distinct().toArray(String[]::new))
                .query((row, number) -> new Duplicates.Original(row.getLong(1), row.getString(2), row.getBoolean(3)))
                .list()
                .stream()
                .collect(Collectors.groupingBy(Duplicates.Original::key));
        Set<List<Long>> offered = offered(keys.keySet().stream()
                .filter(id -> byKey.getOrDefault(keys.get(id), List.of()).size() > 1)
                .toArray(Long[]::new));
        Map<Long, Duplicates.Original> originals = new HashMap<>();
        keys.forEach((id, key) -> byKey.getOrDefault(key, List.of()).stream()
                .filter(original -> original.id() != id)
                .max(Comparator.comparing(original -> offered.contains(List.of(id, original.id()))))
                .ifPresent(original -> originals.put(id, original)));
        return new Duplicates(originals);
    }

    /** Where several reports have a key, it means the one that the model was offered. */
    private Set<List<Long>> offered(Long[] reportIds) {
        return jdbc.sql("""
                SELECT a.report_id, r.report_id FROM attempt a LEFT JOIN attempt_similar s ON s.attempt_id = a.id
                LEFT JOIN revision r ON r.id = s.similar_revision_id WHERE a.report_id = ANY(?) AND s.role = 'candidate'""")
                .param(reportIds)
                .query((row, number) -> List.of(row.getLong(1), row.getLong(2)))
                .set();
    }
}
