package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.intake.KnownReport;
import dev.triage.domain.intake.KnownRevision;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.retry.ReportState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Finds the reports that have certain keys. */
record KnownReportQuery(JdbcTemplate jdbc) {
    /** H2 compares each row that it finds with the whole array again. */
    private static final int KEYS_A_QUERY = 100;

    Map<String, Map<Long, KnownReport>> withKeys(List<String> keys) {
        Map<String, Map<Long, KnownReport>> found = new HashMap<>();
        for (int from = 0; from < keys.size(); from += KEYS_A_QUERY) {
            List<String> some = keys.subList(from, Math.min(from + KEYS_A_QUERY, keys.size()));
            jdbc.query("""
                    SELECT p.*, r.number, r.is_current, r.state, r.title_digest, r.body_digest
                    FROM report p LEFT JOIN revision r ON r.report_id = p.id
                    WHERE p.report_key = ANY(?) ORDER BY r.number""", statement -> statement.setObject(1, some.toArray(String[]::new)), (RowCallbackHandler)
                    row -> {
                        Map<Long, KnownReport> sameKey =
                                found.computeIfAbsent(row.getString("report_key"), key -> new HashMap<>());
                        long id = row.getLong("id");
                        sameKey.put(id, withRevision(sameKey.get(id), row));
                    });
        }
        return found;
    }

    private static KnownReport withRevision(@Nullable KnownReport soFar, ResultSet row) throws SQLException {
        List<KnownRevision> revisions = new ArrayList<>(soFar == null ? List.of() : soFar.revisions());
        revisions.add(new KnownRevision(
                new TextFingerprint(row.getLong("title_digest"), row.getLong("body_digest")),
                LowerCaseEnum.parse(ReportState.class, row.getString("state"))));
        return new KnownReport(
                row.getLong("id"),
                row.getString("url"),
                row.getString("source"),
                new Report.Origin(row.getString("origin"), row.getBoolean("whole_file")),
                Instant.ofEpochMilli(row.getLong("updated_millis")),
                SqlValues.map(row, "label"),
                ReportRowMapper.facts(row),
                revisions,
                soFar == null || row.getBoolean("is_current") ? row.getInt("number") : soFar.current(),
                row.getBoolean("forgotten"));
    }
}
