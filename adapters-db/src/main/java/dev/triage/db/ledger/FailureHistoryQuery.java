package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.Outage;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** Reads the failed attempts of each revision's current round. */
record FailureHistoryQuery(JdbcTemplate jdbc) {
    /** By revision id. Output that failed another version of the task is left out, since it cannot be corrected. */
    Map<Long, FailureHistory> of(Long[] revisionIds, int taskVersion) {
        Map<Long, FailureHistory> histories = new HashMap<>();
        RowCallbackHandler addAttempt = row -> {
            FailureKind kind = LowerCaseEnum.parse(FailureKind.class, row.getString("kind"));
            var attempt =
                    new FailureHistory.FailedAttempt(row.getLong("run_id"), SqlValues.instant(row, "started_at"), kind);
            List<String> errors = kind == FailureKind.INVALID_OUTPUT
                    ? ReportRowMapper.errorsOf(SqlValues.client(jdbc), row.getLong("id"))
                    : List.of();
            FailureHistory soFar = histories.getOrDefault(row.getLong("revision_id"), FailureHistory.NONE);
            histories.put(row.getLong("revision_id"), soFar.and(attempt, row.getString("raw_output"), errors));
        };
        jdbc.query("""
                SELECT r.id AS revision_id, a.id, a.run_id, a.started_at, a.kind, a.raw_output
                FROM revision r LEFT JOIN attempt a ON a.report_id = r.report_id AND a.revision_id = r.id AND a.round = r.round
                WHERE r.id = ANY(?) AND a.kind IS NOT NULL AND (a.kind <> 'invalid_output' OR a.task_version = ?)
                ORDER BY a.id""", addAttempt, revisionIds, taskVersion);
        if (!histories.isEmpty()) {
            List<Outage> outages = outagesDuring(histories.values());
            histories.replaceAll((revision, history) -> history.knowing(outages));
        }
        return histories;
    }

    private List<Outage> outagesDuring(Collection<FailureHistory> histories) {
        Long[] runs = histories.stream()
                .flatMap(history -> history.failures().stream())
                .map(FailureHistory.FailedAttempt::runId)
                .distinct()
                .toArray(Long[]::new);
        return jdbc.query(
                "SELECT run_id, started_at, probed_at FROM outage WHERE run_id = ANY(?)",
                statement -> statement.setObject(1, runs),
                (row, number) -> new Outage(
                        row.getLong("run_id"),
                        SqlValues.instant(row, "started_at"),
                        SqlValues.instant(row, "probed_at")));
    }
}
