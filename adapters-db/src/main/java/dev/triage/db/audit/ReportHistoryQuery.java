package dev.triage.db.audit;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the texts, attempts and actions of one report. */
record ReportHistoryQuery(JdbcClient jdbc) {

    ReportHistory of(ReportEntry report) {
        return new ReportHistory(
                report,
                jdbc.sql(
                                "SELECT revision, run_id, title, body, details FROM audit_revisions WHERE report_id = ? ORDER BY revision")
                        .param(report.id())
                        .query((row, number) -> new ReportHistory.RevisionEntry(
                                row.getInt(1), row.getLong(2), row.getString(3), row.getString(4), row.getString(5)))
                        .list(),
                jdbc.sql("SELECT * FROM audit_attempts WHERE report_id = ? ORDER BY attempt_id")
                        .param(report.id())
                        .query(this::call)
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
                        .list());
    }

    private ReportHistory.AttemptEntry call(ResultSet row, int number) throws SQLException {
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
                ReportRowMapper.errorsOf(jdbc, id),
                row.getString("raw_output"),
                row.getObject("input_tokens", Long.class),
                row.getObject("output_tokens", Long.class),
                row.getBigDecimal("cost_usd"),
                row.getString("request_id"));
    }
}
