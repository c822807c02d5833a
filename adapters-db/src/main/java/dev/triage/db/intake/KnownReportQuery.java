package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.identity.KnownReport;
import dev.triage.domain.intake.identity.KnownReports;
import dev.triage.domain.intake.identity.KnownRevision;
import dev.triage.domain.retry.ReportState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementSetter;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Reads what the identity rules need to know of the ledger's reports, and gives out ids for one chunk. */
final class KnownReportQuery implements KnownReports {

    /** H2 compares each row that it finds with the whole array again. */
    private static final int VALUES_A_QUERY = 100;

    private static final int REPORTS_A_PAGE = 5_000;

    private static final String SELECT = """
            SELECT p.*, r.number, r.is_current, r.state, r.title_digest, r.body_digest, r.details_digest, r.part_digests,
                   r.origin_digest, %s
            FROM report p LEFT JOIN revision r ON r.report_id = p.id\s""";

    private static final String WITHOUT_TEXT = SELECT.formatted("CAST(NULL AS VARCHAR) AS title");

    /** Only a revision of release 0.1 needs its text. */
    private static final String WITH_TEXT = SELECT.formatted("t.title, t.body, t.details")
            + "LEFT JOIN revision_text t ON t.id = CASE WHEN r.part_digests IS NULL THEN r.id END ";

    private final JdbcTemplate jdbc;
    private final long lastStoredId;
    private long lastId;

    KnownReportQuery(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.lastStoredId = SqlValues.number(jdbc, "SELECT MAX(id) FROM report");
        this.lastId = lastStoredId;
    }

    @Override
    public List<KnownReport> withKeys(Collection<String> keys) {
        return among("p.report_key", keys.toArray(String[]::new));
    }

    @Override
    public List<KnownReport> withIds(Collection<Long> ids) {
        return among("p.id", ids.toArray(Long[]::new));
    }

    @Override
    public void forEach(Consumer<KnownReport> visitor) {
        for (long after = 0; after < lastStoredId; after += REPORTS_A_PAGE) {
            query(WITHOUT_TEXT + "WHERE p.id > ? AND p.id <= ?", after, after + REPORTS_A_PAGE)
                    .forEach(visitor);
        }
    }

    @Override
    public long newId() {
        return ++lastId;
    }

    private List<KnownReport> among(String column, Object[] values) {
        List<KnownReport> found = new ArrayList<>();
        for (int from = 0; from < values.length && lastStoredId > 0; from += VALUES_A_QUERY) {
            Object some = Arrays.copyOfRange(values, from, Math.min(from + VALUES_A_QUERY, values.length));
            found.addAll(query(WITH_TEXT + "WHERE " + column + " = ANY(?)", some));
        }
        return found;
    }

    private List<KnownReport> query(String sql, Object... values) {
        List<KnownReport> reports = new ArrayList<>();
        PreparedStatementSetter bind = statement -> {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
        };
        List<KnownRevision> revisions = new ArrayList<>();
        int[] current = {1};
        // A report's first revision comes last, when the others are there.
        jdbc.query(sql + " ORDER BY p.id, r.number DESC", bind, (RowCallbackHandler) row -> {
            revisions.add(revision(row));
            current[0] = row.getBoolean("is_current") ? row.getInt("number") : current[0];
            if (row.getInt("number") == 1) {
                Collections.reverse(revisions);
                reports.add(report(row, List.copyOf(revisions), current[0]));
                revisions.clear();
                current[0] = 1;
            }
        });
        return reports;
    }

    private static KnownReport report(ResultSet row, List<KnownRevision> revisions, int current) throws SQLException {
        return new KnownReport(
                row.getLong("id"),
                row.getString("report_key"),
                row.getString("url"),
                row.getString("source"),
                new Report.Origin(row.getString("origin"), row.getBoolean("whole_file")),
                Instant.ofEpochMilli(row.getLong("updated_millis")),
                row.getBoolean("dated_by_file"),
                SqlValues.map(row, "label"),
                ReportRowMapper.facts(row),
                revisions,
                current,
                row.getBoolean("forgotten"));
    }

    private static KnownRevision revision(ResultSet row) throws SQLException {
        String title = row.getString("title");
        ReportText text = title == null || (title + row.getString("body")).isBlank()
                ? null
                : new ReportText(title, row.getString("body"), row.getString("details"));
        return new KnownRevision(
                new TextFingerprint(
                        row.getLong("title_digest"),
                        row.getLong("body_digest"),
                        text == null ? row.getLong("details_digest") : TextFingerprint.digest(text.details()),
                        PartDigests.parse(row.getString("part_digests"))),
                LowerCaseEnum.parse(ReportState.class, row.getString("state")),
                row.getLong("origin_digest"),
                text);
    }
}
