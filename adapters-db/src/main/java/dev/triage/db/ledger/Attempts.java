package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Appends attempts, and moves their reports by a guarded update. */
record Attempts(JdbcTemplate jdbc, Runs runs, Tasks tasks) {

    List<AttemptOutcome> record(List<AttemptOutcome> outcomes) {
        return record(outcomes, Set.of());
    }

    /** An edited revision moves, since its report may go back to it, but its outcome is not the report's. */
    List<AttemptOutcome> record(List<AttemptOutcome> outcomes, Set<Long> editedRevisions) {
        jdbc.update("UPDATE attempt_counter SET last_id = last_id + ?", outcomes.size());
        long firstId = SqlValues.number(jdbc, "SELECT last_id FROM attempt_counter") - outcomes.size() + 1;
        boolean[] inTime = moveReports(outcomes, firstId);
        AttemptRows rows = new AttemptRows();
        List<AttemptOutcome> applied = new ArrayList<>();
        for (int i = 0; i < outcomes.size(); i++) {
            AttemptOutcome outcome = outcomes.get(i);
            if (inTime[i] && !editedRevisions.contains(outcome.report().revisionId())) {
                applied.add(outcome);
            }
            rows.add(firstId + i, outcome, inTime[i] || !forgotten(outcome.report()));
        }
        rows.write(jdbc);
        Map<Long, List<AttemptOutcome>> appliedByRun = byRun(applied);
        byRun(outcomes).forEach((runId, all) -> runs.count(runId, all, appliedByRun.getOrDefault(runId, List.of())));
        return applied;
    }

    Optional<String> lastModel() {
        return jdbc
                .query(
                        "SELECT model FROM attempt WHERE id = (SELECT last_id FROM attempt_counter)",
                        (row, number) -> row.getString(1))
                .stream()
                .findAny();
    }

    Optional<ReportStatus> status(long reportId) {
        return jdbc.query("""
                        SELECT p.report_key, r.state, r.kind, r.reason, a.ticket, a.field_names, a.field_values
                        FROM report p JOIN revision r ON r.report_id = p.id AND r.is_current = TRUE
                        LEFT JOIN attempt a ON a.id = r.ticket_attempt_id WHERE p.id = ?""", (row, number) -> standingOf(row), reportId).stream()
                .findAny();
    }

    /** Says for each outcome whether it came in time: under the task in force, to a report that still waits for it. */
    private boolean[] moveReports(List<AttemptOutcome> outcomes, long firstId) {
        int task = tasks.version();
        List<Integer> movers = new ArrayList<>();
        List<@Nullable Object[]> moves = new ArrayList<>();
        boolean[] inTime = new boolean[outcomes.size()];
        for (int i = 0; i < outcomes.size(); i++) {
            AttemptOutcome outcome = outcomes.get(i);
            if (outcome.next() instanceof NextStep.Hold) {
                inTime[i] = !forgotten(outcome.report());
            } else if (outcome.attempt().run().taskVersion() == task) {
                movers.add(i);
                moves.add(move(outcome, firstId + i, task));
            }
        }
        int[] moved = jdbc.batchUpdate("""
                UPDATE revision SET state = ?, kind = ?, reason = ?,
                ticket_attempt_id = COALESCE(?, ticket_attempt_id), ticket_task = COALESCE(?, ticket_task)
                WHERE id = ? AND round = ? AND state <> 'resolved' AND state <> 'failed'""", moves);
        for (int i = 0; i < moved.length; i++) {
            inTime[movers.get(i)] = moved[i] == 1;
        }
        return inTime;
    }

    private static @Nullable Object[] move(AttemptOutcome outcome, long attemptId, int task) {
        ReportStatus standing = outcome.status();
        FailureKind kind = standing.kind();
        boolean resolved = standing.state() == ReportState.RESOLVED;
        return SqlValues.row(
                standing.state().label(),
                kind == null ? null : kind.label(),
                standing.reason(),
                resolved ? attemptId : null,
                resolved ? task : null,
                outcome.report().revisionId(),
                outcome.report().round());
    }

    private boolean forgotten(DueReport report) {
        return SqlValues.number(jdbc, "SELECT COUNT(*) FROM report WHERE id = ? AND forgotten", report.reportId()) > 0;
    }

    private static Map<Long, List<AttemptOutcome>> byRun(List<AttemptOutcome> outcomes) {
        return outcomes.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.attempt().runId()));
    }

    private static ReportStatus standingOf(ResultSet row) throws SQLException {
        String key = row.getString("report_key");
        ReportState state = LowerCaseEnum.parse(ReportState.class, row.getString("state"));
        if (state == ReportState.RESOLVED) {
            return ReportStatus.resolved(key, new Ticket(row.getString("ticket"), SqlValues.map(row, "field")));
        }
        String kind = row.getString("kind");
        return new ReportStatus(
                key,
                state,
                kind == null
                        ? null
                        : new Resolved.Failure(
                                LowerCaseEnum.parse(FailureKind.class, kind), row.getString("reason"), List.of()));
    }
}
