package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.KnownReport;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gathers the rows that a chunk of reports adds and changes, and writes them with a few batches. */
final class ReportRowWriter {
    private final JdbcTemplate jdbc;
    private final long runId;
    private final List<@Nullable Object[]> newReports = new ArrayList<>();
    private final List<@Nullable Object[]> changedReports = new ArrayList<>();
    private final List<@Nullable Object[]> revisions = new ArrayList<>();
    private final List<@Nullable Object[]> texts = new ArrayList<>();
    private final List<@Nullable Object[]> switches = new ArrayList<>();
    private long lastReportId;
    private long lastRevisionId;

    ReportRowWriter(JdbcTemplate jdbc, long runId) {
        this.jdbc = jdbc;
        this.runId = runId;
        this.lastReportId = SqlValues.number(jdbc, "SELECT MAX(id) FROM report");
        this.lastRevisionId = SqlValues.number(jdbc, "SELECT MAX(id) FROM revision");
    }

    long newReportId() {
        return ++lastReportId;
    }

    void add(Report report, @Nullable KnownReport before, KnownReport after) {
        if (after.equals(before)) {
            return;
        }
        (before == null ? newReports : changedReports)
                .add(SqlValues.row(
                        report.key(),
                        after.url(),
                        after.source(),
                        after.origin().file(),
                        after.origin().wholeFile(),
                        after.updatedAt().toEpochMilli(),
                        SqlValues.names(after.labels()),
                        SqlValues.values(after.labels()),
                        after.id()));
        if (before == null || after.texts().size() > before.texts().size()) {
            addRevision(after, report.text());
        }
        if (before != null && after.current() != before.current()) {
            switches.add(SqlValues.row(after.current(), after.id()));
        }
    }

    void write() {
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO report (report_key, url, source, origin, whole_file, updated_millis, label_names, label_values, id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""", newReports);
        SqlValues.batchUpdate(jdbc, """
                UPDATE report SET report_key = ?, url = ?, source = ?, origin = ?, whole_file = ?, updated_millis = ?,
                label_names = ?, label_values = ? WHERE id = ?""", changedReports);
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO revision (id, report_id, number, run_id, title_digest, body_digest, text_length, is_current)
                VALUES (?, ?, ?, ?, ?, ?, ?, TRUE)""", revisions);
        SqlValues.batchUpdate(jdbc, "INSERT INTO revision_text (id, title, body, details) VALUES (?, ?, ?, ?)", texts);
        SqlValues.batchUpdate(jdbc, "UPDATE revision SET is_current = (number = ?) WHERE report_id = ?", switches);
    }

    private void addRevision(KnownReport report, ReportText text) {
        long id = ++lastRevisionId;
        TextFingerprint digests = report.texts().get(report.current() - 1);
        revisions.add(SqlValues.row(
                id, report.id(), report.current(), runId, digests.title(), digests.body(), text.length()));
        texts.add(SqlValues.row(id, text.title(), text.body(), text.details()));
    }
}
