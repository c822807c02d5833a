package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.LifecycleSql;
import dev.triage.domain.lifecycle.Reopening;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Reopens and forgets reports, and records who did it in {@code report_action}. */
record ReportActions(JdbcTemplate jdbc, String actor, InstantSource clock) {
    /** What forgetting removes beyond the texts, which {@link TextEraser} does. */
    private static final List<String> FORGET = List.of(
            "UPDATE attempt SET ticket = NULL, field_names = NULL, field_values = NULL WHERE report_id = ?",
            "DELETE FROM review WHERE report_id = ?",
            "DELETE FROM review_decision WHERE report_id = ?",
            "DELETE FROM reviewed_ticket WHERE report_id = ?",
            "UPDATE run SET note = NULL WHERE id IN (SELECT run_id FROM report_action WHERE report_id = ? AND detail LIKE 'by name%')",
            "UPDATE report_action SET note = NULL WHERE report_id = ? AND action <> 'forget'",
            "UPDATE report_action SET detail = '' WHERE report_id = ? AND action = 'review'",
            "UPDATE publication SET detail = NULL, reason = NULL WHERE report_id = ?",
            "DELETE FROM tracker_issue WHERE report_id = ?",
            "DELETE FROM human_change WHERE report_id = ?",
            "UPDATE revision SET is_current = FALSE, part_digests = NULL, round = round + 1, kind = NULL, reason = NULL WHERE report_id = ?",
            "UPDATE report SET forgotten = TRUE, label_names = NULL, label_values = NULL WHERE id = ?");

    /** Starts a new round, so that earlier attempts no longer count. Returns the number of revisions. */
    int reopen(String condition, String reason, long runId, @Nullable Long chosenByRun) {
        String allowed = condition + " AND NOT r.is_pruned AND "
                + LifecycleSql.stateIs(RedoTable.WORK_STATE, Reopening::isAllowedIn);
        log("reopen", reason, allowed, runId, noteOf(runId));
        new RedoTable(jdbc).begin(allowed);
        return jdbc.update(
                "UPDATE revision r SET round = round + 1, chosen_by_run = ?, state = " + LifecycleSql.dueState()
                        + " WHERE " + allowed,
                chosenByRun);
    }

    /** The key, the address and the digests stay, so that an import knows the report and leaves it out. */
    void forget(long reportId, @Nullable String note) {
        log("forget", "by name", "r.report_id = " + reportId, null, note);
        FORGET.forEach(statement -> jdbc.update(statement, reportId));
    }

    void logTaskChange(String detail, long runId) {
        jdbc.update(
                "INSERT INTO report_action (action, detail, actor, acted_at, run_id, note) VALUES ('task', ?, ?, ?, ?, ?)",
                detail,
                actor,
                SqlValues.time(clock.instant()),
                runId,
                noteOf(runId));
    }

    private @Nullable String noteOf(long runId) {
        return jdbc.queryForObject("SELECT MAX(note) FROM run WHERE id = ?", String.class, runId);
    }

    private void log(String action, String detail, String condition, @Nullable Long runId, @Nullable String note) {
        String insert = """
                INSERT INTO report_action (report_id, action, detail, actor, acted_at, run_id, note)
                SELECT report_id, ?, ?, ?, ?, CAST(? AS BIGINT), CAST(? AS VARCHAR) FROM revision r WHERE\s""";
        jdbc.update(
                insert + condition + " AND " + FilterSql.CURRENT,
                action,
                detail,
                actor,
                SqlValues.time(clock.instant()),
                runId,
                note);
    }
}
