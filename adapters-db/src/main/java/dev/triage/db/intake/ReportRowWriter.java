package dev.triage.db.intake;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.similar.ReportChangeLog;
import dev.triage.domain.ReportText;
import dev.triage.domain.intake.TextFingerprint;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.intake.identity.KnownReport;
import dev.triage.domain.intake.identity.KnownRevision;
import dev.triage.domain.intake.identity.ReportUpdate;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Writes the rows that a chunk of reports adds and changes, with a few batches and each row once. */
final class ReportRowWriter {
    private final JdbcTemplate jdbc;
    private final long runId;
    private final List<@Nullable Object[]> newReports = new ArrayList<>();
    private final List<@Nullable Object[]> changedReports = new ArrayList<>();
    private final List<@Nullable Object[]> newRevisions = new ArrayList<>();
    private final List<@Nullable Object[]> newTexts = new ArrayList<>();
    private final List<@Nullable Object[]> digests = new ArrayList<>();
    private final List<@Nullable Object[]> texts = new ArrayList<>();
    private final List<@Nullable Object[]> switches = new ArrayList<>();
    private final List<@Nullable Object[]> states = new ArrayList<>();
    private final List<Long> toReindex = new ArrayList<>();
    private long lastRevisionId;

    ReportRowWriter(JdbcTemplate jdbc, long runId) {
        this.jdbc = jdbc;
        this.runId = runId;
        this.lastRevisionId = SqlValues.number(jdbc, "SELECT MAX(id) FROM revision");
    }

    void write(List<ReportUpdate> updates) {
        Map<Long, ReportUpdate> first = new LinkedHashMap<>();
        Map<Long, KnownReport> last = new HashMap<>();
        for (ReportUpdate update : updates) {
            first.putIfAbsent(update.after().id(), update);
            last.put(update.after().id(), update.after());
            addRevision(update);
        }
        first.forEach((id, update) -> addReport(update, Objects.requireNonNull(last.get(id))));
        new ReportChangeLog(jdbc).changed(toReindex);
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO report (report_key, url, source, origin, whole_file, updated_millis, dated_by_file, label_names,
                label_values, created_at, status, is_closed, is_confidential, second_id, id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", newReports);
        SqlValues.batchUpdate(jdbc, """
                UPDATE report SET report_key = ?, url = ?, source = ?, origin = ?, whole_file = ?, updated_millis = ?,
                dated_by_file = ?, label_names = ?, label_values = ?, created_at = ?, status = ?, is_closed = ?,
                is_confidential = ?, second_id = ? WHERE id = ?""", changedReports);
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO revision (id, report_id, number, run_id, title_digest, body_digest, details_digest, part_digests,
                origin_digest, text_length, state, is_current) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, TRUE)""", newRevisions);
        SqlValues.batchUpdate(
                jdbc, "INSERT INTO revision_text (id, title, body, details) VALUES (?, ?, ?, ?)", newTexts);
        SqlValues.batchUpdate(jdbc, """
                UPDATE revision SET title_digest = ?, body_digest = ?, details_digest = ?, part_digests = ?,
                text_length = COALESCE(CAST(? AS INTEGER), text_length) WHERE report_id = ? AND number = ?""", digests);
        SqlValues.batchUpdate(jdbc, """
                UPDATE revision_text SET title = ?, body = ?, details = ?
                WHERE id = (SELECT r.id FROM revision r WHERE r.report_id = ? AND r.number = ?)""", texts);
        SqlValues.batchUpdate(jdbc, "UPDATE revision SET is_current = (number = ?) WHERE report_id = ?", switches);
        // A text that was reopened goes back to its ticket.
        SqlValues.batchUpdate(jdbc, """
                UPDATE revision SET state = CASE WHEN ticket_attempt_id IS NULL THEN ? ELSE 'resolved' END,
                kind = NULL, reason = NULL WHERE NOT is_pruned AND report_id = ? AND number = ?""", states);
    }

    private void addReport(ReportUpdate first, KnownReport last) {
        KnownReport before = first.before();
        @Nullable Object[] row = rowOf(last);
        if (before == null) {
            newReports.add(row);
        } else if (!Arrays.deepEquals(row, rowOf(before))) {
            changedReports.add(row);
        }
        if (before != null && ReportChangeLog.affectsIndex(before, last)) {
            toReindex.add(last.id());
        }
        int revisionsBefore = before == null ? 1 : before.revisions().size();
        if (last.revisions().size() > revisionsBefore || (before != null && last.current() != before.current())) {
            switches.add(SqlValues.row(last.current(), last.id()));
        }
    }

    private void addRevision(ReportUpdate update) {
        KnownReport before = update.before();
        long reportId = update.after().id();
        int number = update.after().current();
        KnownRevision revision = update.after().currentRevision();
        TextFingerprint now = revision.fingerprint();
        ReportText text = update.report().text();
        if (before == null || number > before.revisions().size()) {
            newRevisions.add(SqlValues.row(
                    ++lastRevisionId,
                    reportId,
                    number,
                    runId,
                    now.title(),
                    now.body(),
                    now.details(),
                    PartDigests.format(now.parts()),
                    revision.origin(),
                    text.length(),
                    revision.state().label()));
            newTexts.add(SqlValues.row(lastRevisionId, text.title(), text.body(), text.details()));
            return;
        }
        KnownRevision was = before.revisions().get(number - 1);
        boolean reworded = !now.readsAs(was.fingerprint());
        if (!now.equals(was.fingerprint())) {
            digests.add(SqlValues.row(
                    now.title(),
                    now.body(),
                    now.details(),
                    PartDigests.format(now.parts()),
                    reworded ? text.length() : null,
                    reportId,
                    number));
        }
        if (reworded) {
            texts.add(SqlValues.row(text.title(), text.body(), text.details(), reportId, number));
        }
        if (revision.state() != was.state()) {
            states.add(SqlValues.row(revision.state().label(), reportId, number));
        }
    }

    private static @Nullable Object[] rowOf(KnownReport report) {
        TrackerFacts facts = report.facts();
        Instant createdAt = facts.createdAt();
        return SqlValues.row(
                report.key(),
                report.url(),
                report.source(),
                report.origin().file(),
                report.origin().wholeFile(),
                report.updatedAt().toEpochMilli(),
                report.datedByFile(),
                SqlValues.names(report.labels()),
                SqlValues.values(report.labels()),
                createdAt == null ? null : SqlValues.time(createdAt.truncatedTo(ChronoUnit.MILLIS)),
                facts.status(),
                facts.isClosed(),
                facts.isConfidential(),
                facts.secondId(),
                report.id());
    }
}
