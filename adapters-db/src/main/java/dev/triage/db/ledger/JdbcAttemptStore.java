package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.AttemptCounter;
import dev.triage.db.reports.AttemptIndex;
import dev.triage.db.review.ReviewedTicketTable;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import dev.triage.domain.cost.UsageForecast;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.out.AttemptStore;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Appends attempts, and moves their reports by a guarded update. */
final class JdbcAttemptStore implements AttemptStore {
    private final Transactions transactions;
    private final JdbcTemplate jdbc;

    JdbcAttemptStore(Transactions transactions) {
        this.transactions = transactions;
        this.jdbc = transactions.jdbc();
    }

    @Override
    public List<AttemptOutcome> record(List<AttemptOutcome> outcomes) {
        return transactions.write(() -> insert(outcomes, Set.of()));
    }

    /** Needs a transaction. An edited revision moves too, since its report may go back to it, but is not counted or returned. */
    List<AttemptOutcome> insert(List<AttemptOutcome> outcomes, Set<Long> editedRevisions) {
        AttemptCounter.advance(jdbc, outcomes.size());
        long firstId = SqlValues.number(jdbc, "SELECT last_id FROM attempt_counter") - outcomes.size() + 1;
        boolean[] inTime = moveReports(outcomes, firstId);
        AttemptRowWriter rows = new AttemptRowWriter();
        List<AttemptOutcome> applied = new ArrayList<>();
        for (int i = 0; i < outcomes.size(); i++) {
            AttemptOutcome outcome = outcomes.get(i);
            if (inTime[i] && !editedRevisions.contains(outcome.report().revisionId())) {
                applied.add(outcome);
            }
            rows.add(firstId + i, outcome, inTime[i] || !forgotten(outcome.report()));
        }
        rows.write(jdbc);
        new AttemptIndex(SqlValues.client(jdbc)).catchUp(jdbc, firstId - 1 + outcomes.size());
        Map<Long, List<AttemptOutcome>> appliedByRun = byRun(applied);
        byRun(outcomes).forEach((runId, all) -> countOnRun(runId, all, appliedByRun.getOrDefault(runId, List.of())));
        return withReviews(outcomes, applied);
    }

    /** Lays people's values over the new answers: in the ledger, and in the outcomes that the run goes on to print. */
    private List<AttemptOutcome> withReviews(List<AttemptOutcome> all, List<AttemptOutcome> applied) {
        Map<Long, Ticket> reviewed = new ReviewedTicketTable(SqlValues.client(jdbc))
                .followAnswers(
                        all.stream().map(outcome -> outcome.report().reportId()).toArray(Long[]::new));
        return applied.stream()
                .map(outcome -> Optional.ofNullable(
                                reviewed.get(outcome.report().revisionId()))
                        .map(outcome::showing)
                        .orElse(outcome))
                .toList();
    }

    @Override
    public Optional<String> lastModel() {
        return transactions.read(() -> jdbc
                .query(
                        "SELECT model FROM attempt WHERE id = (SELECT last_id FROM attempt_counter)",
                        (row, number) -> row.getString(1))
                .stream()
                .findAny());
    }

    @Override
    public List<UsageForecast.PastCall> recentCalls(boolean onAgent) {
        return transactions.read(() -> new PastCallQuery(jdbc).of(onAgent));
    }

    /** A run's counts move with each chunk, so they are right even if the run is lost. A late or held attempt adds only its cost. */
    private void countOnRun(long runId, List<AttemptOutcome> all, List<AttemptOutcome> inTime) {
        List<AttemptOutcome> moved = inTime.stream()
                .filter(outcome -> !(outcome.next() instanceof NextStep.Hold))
                .toList();
        List<BigDecimal> costs = all.stream()
                .flatMap(outcome -> Stream.ofNullable(outcome.attempt().cost()))
                .toList();
        Map<ReportState, Long> states = moved.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.status().state(), Collectors.counting()));
        long countedBefore =
                moved.stream().filter(AttemptOutcome::followsAttemptOfSameRun).count();
        jdbc.update(
                """
                UPDATE run SET resolved = resolved + ?, retryable = retryable + ?, failed = failed + ?,
                attempts = attempts + ?, known_cost_usd = known_cost_usd + ?, unknown_costs = unknown_costs + ?
                WHERE id = ?""",
                states.getOrDefault(ReportState.RESOLVED, 0L),
                states.getOrDefault(ReportState.RETRYABLE, 0L) - countedBefore,
                states.getOrDefault(ReportState.FAILED, 0L),
                all.size(),
                costs.stream().reduce(BigDecimal.ZERO, BigDecimal::add),
                all.size() - costs.size(),
                runId);
    }

    /** Says for each outcome whether it came in time: under the task in force, to a report that still waits for it. */
    private boolean[] moveReports(List<AttemptOutcome> outcomes, long firstId) {
        int task = JdbcTaskStore.version(jdbc);
        List<Integer> positions = new ArrayList<>();
        List<@Nullable Object[]> moves = new ArrayList<>();
        boolean[] inTime = new boolean[outcomes.size()];
        for (int i = 0; i < outcomes.size(); i++) {
            AttemptOutcome outcome = outcomes.get(i);
            if (outcome.next() instanceof NextStep.Hold) {
                inTime[i] = !forgotten(outcome.report());
            } else if (outcome.attempt().run().taskVersion() == task) {
                positions.add(i);
                moves.add(move(outcome, firstId + i, task));
            }
        }
        int[] moved = SqlValues.batchUpdate(jdbc, """
                UPDATE revision SET state = ?, kind = ?, reason = ?,
                ticket_attempt_id = COALESCE(?, ticket_attempt_id), ticket_task = COALESCE(?, ticket_task)
                WHERE id = ? AND round = ? AND state <> 'resolved' AND state <> 'failed'""", moves);
        List<RedoTable.Answer> others = new ArrayList<>();
        for (int i = 0; i < moved.length; i++) {
            int position = positions.get(i);
            inTime[position] = moved[i] == 1;
            if (!inTime[position]) {
                others.add(new RedoTable.Answer(outcomes.get(position), firstId + position));
            }
        }
        boolean[] redone = new RedoTable(jdbc).move(others, task);
        for (int i = 0; i < redone.length; i++) {
            inTime[(int) (others.get(i).attemptId() - firstId)] = redone[i];
        }
        return inTime;
    }

    private static @Nullable Object[] move(AttemptOutcome outcome, long attemptId, int task) {
        ReportStatus status = outcome.status();
        FailureKind kind = status.kind();
        boolean resolved = status.state() == ReportState.RESOLVED;
        return SqlValues.row(
                status.state().label(),
                kind == null ? null : kind.label(),
                status.reason(),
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
}
