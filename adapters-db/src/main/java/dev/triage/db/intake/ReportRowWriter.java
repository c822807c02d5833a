package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.KnownReport;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.TextFingerprint;
import java.time.Instant;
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
    private final List<@Nullable Object[]> states = new ArrayList<>();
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
        Instant createdAt = after.facts().createdAt();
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
                        createdAt == null ? null : SqlValues.time(createdAt),
                        after.facts().status(),
                        after.facts().isClosed(),
                        after.facts().isConfidential(),
                        after.facts().secondId(),
                        after.id()));
        if (before == null || after.revisions().size() > before.revisions().size()) {
            addRevision(after, report.text());
        } else if (after.currentRevision().state()
                != before.revisions().get(after.current() - 1).state()) {
            states.add(SqlValues.row(after.currentRevision().state().label(), after.id(), after.current()));
        }
        if (before != null && after.current() != before.current()) {
            switches.add(SqlValues.row(after.current(), after.id()));
        }
    }

    void write() {
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO report (report_key, url, source, origin, whole_file, updated_millis, label_names, label_values,
                created_at, status, is_closed, is_confidential, second_id, id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", newReports);
        SqlValues.batchUpdate(jdbc, """
                UPDATE report SET report_key = ?, url = ?, source = ?, origin = ?, whole_file = ?, updated_millis = ?,
                label_names = ?, label_values = ?, created_at = ?, status = ?, is_closed = ?, is_confidential = ?,
                second_id = ? WHERE id = ?""", changedReports);
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO revision (id, report_id, number, run_id, title_digest, body_digest, text_length, state, is_current)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, TRUE)""", revisions);
        SqlValues.batchUpdate(jdbc, "INSERT INTO revision_text (id, title, body, details) VALUES (?, ?, ?, ?)", texts);
        SqlValues.batchUpdate(jdbc, "UPDATE revision SET is_current = (number = ?) WHERE report_id = ?", switches);
        // A text that was reopened goes back to its ticket.
        SqlValues.batchUpdate(jdbc, """
                UPDATE revision SET state = CASE WHEN ticket_attempt_id IS NULL THEN ? ELSE 'resolved' END,
                kind = NULL, reason = NULL WHERE report_id = ? AND number = ?""", states);
    }

    private void addRevision(KnownReport report, ReportText text) {
        long id = ++lastRevisionId;
        TextFingerprint digests = report.currentRevision().fingerprint();
        revisions.add(SqlValues.row(
                id,
                report.id(),
                report.current(),
                runId,
                digests.title(),
                digests.body(),
                text.length(),
                report.currentRevision().state().label()));
        texts.add(SqlValues.row(id, text.title(), text.body(), text.details()));
    }
}
