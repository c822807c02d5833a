package dev.triage.db.similar;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.FilterSql;
import dev.triage.domain.similar.IndexedReport;
import dev.triage.domain.similar.Similarity;
import dev.triage.ports.out.IndexSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Reads new reports by their ids, and the changed ones from {@code report_change}. */
public record JdbcIndexSource(ShortRead ledger) implements IndexSource {
    /** Runs a query on the ledger, with or without its lock. */
    public interface ShortRead {
        <T> T read(Function<JdbcTemplate, T> work);
    }

    private static final String ENTRIES = """
            SELECT p.id, r.id AS revision_id, p.is_confidential, %s AS title, %s AS body,
                   COALESCE((SELECT i.project FROM tracker_issue i WHERE i.report_id = p.id), '') AS project,
                   COALESCE(p.created_at, (SELECT started_at FROM run WHERE run.id =
                       (SELECT MIN(f.run_id) FROM revision f WHERE f.report_id = p.id))) AS created
            FROM report p
            LEFT JOIN revision r ON r.report_id = p.id AND %s
            LEFT JOIN revision_text t ON t.id = r.id
            WHERE p.id = ANY(?) ORDER BY p.id""".formatted(ends("t.title"), ends("t.body"), FilterSql.CURRENT_UNINDEXED);

    @Override
    public Position end() {
        return ledger.read(jdbc -> {
            long lastChangeId = new ReportChangeLog(jdbc).lastId();
            long lastReportId = SqlValues.number(jdbc, "SELECT MAX(id) FROM report");
            long runId = SqlValues.number(jdbc, "SELECT MAX(id) FROM run");
            return new Position(runId, startOf(jdbc, runId), lastChangeId, lastReportId);
        });
    }

    @Override
    public Optional<List<Long>> changedSince(Position position) {
        Position end = end();
        return ledger.read(jdbc -> {
            boolean wasThere = startOf(jdbc, position.runId()) == position.runStartedMillis()
                    && position.lastChangeId() <= end.lastChangeId()
                    && position.lastReportId() <= end.lastReportId();
            String since = " FROM report_change WHERE id > " + position.lastChangeId();
            if (!wasThere || SqlValues.number(jdbc, "SELECT COUNT(*)" + since + " AND report_id IS NULL") > 0) {
                return Optional.empty();
            }
            return Optional.of(jdbc.query(
                    "SELECT DISTINCT report_id" + since + " AND report_id <= ? ORDER BY 1",
                    (row, number) -> row.getLong(1),
                    position.lastReportId()));
        });
    }

    @Override
    public List<IndexEntry> entries(List<Long> reportIds) {
        return ledger.read(jdbc -> {
            List<IndexEntry> entries = new ArrayList<>();
            jdbc.query(
                    ENTRIES, statement -> statement.setObject(1, reportIds.toArray(Long[]::new)), (RowCallbackHandler)
                            row -> {
                                if (row.getString("title") != null) {
                                    IndexedReport report = new IndexedReport(
                                            row.getLong("id"),
                                            row.getLong("revision_id"),
                                            SqlValues.instant(row, "created").getEpochSecond(),
                                            row.getString("project"),
                                            row.getBoolean("is_confidential"));
                                    entries.add(new IndexEntry(report, row.getString("title"), row.getString("body")));
                                }
                            });
            return entries;
        });
    }

    @Override
    public Map<Long, ReportHeading> headings(Set<Long> reportIds) {
        return ledger.read(jdbc -> jdbc
                .query(
                        """
                        SELECT p.id, p.report_key, t.title, p.is_closed FROM report p
                        LEFT JOIN revision r ON r.report_id = p.id AND %s LEFT JOIN revision_text t ON t.id = r.id
                        WHERE p.id = ANY(?) AND t.id IS NOT NULL""".formatted(FilterSql.CURRENT_UNINDEXED),
                        statement -> statement.setObject(1, reportIds.toArray(Long[]::new)),
                        (row, number) -> Map.entry(
                                row.getLong(1),
                                new ReportHeading(row.getString(2), row.getString(3), row.getBoolean(4))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private static long startOf(JdbcTemplate jdbc, long runId) {
        return jdbc
                .query(
                        "SELECT started_at FROM run WHERE id = ?",
                        (row, number) -> SqlValues.instant(row, "started_at"),
                        runId)
                .stream()
                .mapToLong(Instant::toEpochMilli)
                .sum();
    }

    /** {@link Similarity#ends} in SQL, so that a page of long logs fits in memory. */
    private static String ends(String column) {
        return "CASE WHEN LENGTH(%1$s) <= 2 * %2$d THEN %1$s ELSE LEFT(%1$s, %2$d) || ' ' || RIGHT(%1$s, %2$d) END"
                .formatted(column, Similarity.END_LENGTH);
    }
}
