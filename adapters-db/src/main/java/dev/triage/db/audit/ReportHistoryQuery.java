package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.publish.PublicationRows;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.publish.PublishState;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the texts, attempts and actions of one report. */
record ReportHistoryQuery(JdbcClient jdbc) {

    ReportHistory of(ReportEntry report) {
        return new ReportHistory(
                report,
                jdbc.sql(
                                "SELECT revision, run_id, COALESCE(title, ''), COALESCE(body, ''), COALESCE(details, '') FROM audit_revisions WHERE report_id = ? ORDER BY revision")
                        .param(report.id())
                        .query((row, number) -> new ReportHistory.RevisionEntry(
                                row.getInt(1), row.getLong(2), row.getString(3), row.getString(4), row.getString(5)))
                        .list(),
                jdbc.sql("SELECT * FROM audit_attempts WHERE report_id = ? ORDER BY attempt_id")
                        .param(report.id())
                        .query((row, number) -> call(
                                row,
                                ReportRowMapper.errorsOf(jdbc, row.getLong("attempt_id")),
                                row.getString("raw_output")))
                        .list(),
                jdbc.sql(
                                "SELECT action, detail, actor, acted_at, note FROM report_action WHERE report_id = ? ORDER BY acted_at")
                        .param(report.id())
                        .query((row, number) -> new ReportHistory.ActionEntry(
                                row.getString(1),
                                row.getString(2),
                                row.getString(3),
                                SqlValues.instant(row, "acted_at"),
                                row.getString("note")))
                        .list(),
                new PublicationRows(jdbc).stateOf(report.id()),
                new PublicationRows(jdbc).entriesOf(report.id()));
    }

    List<ReportHistory> attemptsOf(List<ReportEntry> reports) {
        Long[] ids = reports.stream().map(ReportEntry::id).toArray(Long[]::new);
        Map<Long, List<String>> errors = new HashMap<>();
        jdbc.sql("""
                SELECT a.id, e.message FROM attempt a LEFT JOIN attempt_error e ON e.attempt_id = a.id
                WHERE a.report_id = ANY(?) AND e.message IS NOT NULL ORDER BY a.id, e.seq""").param(ids).query((RowCallbackHandler) row ->
                errors.computeIfAbsent(row.getLong(1), id -> new ArrayList<>()).add(row.getString(2)));
        Map<Long, List<ReportHistory.AttemptEntry>> attempts = new HashMap<>();
        jdbc.sql("""
                SELECT a.id AS attempt_id, a.report_id, r.number AS revision, a.run_id, task_version, purpose, backend, model,
                       started_at, duration_ms, a.kind, a.reason, subtype, input_tokens, output_tokens, cost_usd, request_id
                FROM attempt a LEFT JOIN revision r ON r.id = a.revision_id WHERE a.report_id = ANY(?) ORDER BY a.id""").param(ids).query((RowCallbackHandler) row -> attempts.computeIfAbsent(
                        row.getLong("report_id"), id -> new ArrayList<>())
                .add(call(row, errors.getOrDefault(row.getLong("attempt_id"), List.of()), null)));
        return reports.stream()
                .map(report -> new ReportHistory(
                        report,
                        List.of(),
                        attempts.getOrDefault(report.id(), List.of()),
                        List.of(),
                        PublishState.NONE,
                        List.of()))
                .toList();
    }

    private static ReportHistory.AttemptEntry call(ResultSet row, List<String> errors, @Nullable String rawOutput)
            throws SQLException {
        long id = row.getLong("attempt_id");
        return new ReportHistory.AttemptEntry(
                id,
                row.getInt("revision"),
                row.getLong("run_id"),
                row.getInt("task_version"),
                row.getString("purpose"),
                row.getString("backend"),
                row.getString("model"),
                SqlValues.instant(row, "started_at"),
                Duration.ofMillis(row.getLong("duration_ms")),
                ReportRowMapper.kind(row),
                row.getString("reason"),
                row.getString("subtype"),
                errors,
                rawOutput,
                row.getObject("input_tokens", Long.class),
                row.getObject("output_tokens", Long.class),
                row.getBigDecimal("cost_usd"),
                row.getString("request_id"));
    }
}
