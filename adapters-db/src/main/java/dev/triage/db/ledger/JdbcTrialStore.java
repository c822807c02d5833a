package dev.triage.db.ledger;

import static java.util.Objects.requireNonNull;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.reports.FilterSql;
import dev.triage.db.reports.ReportRowMapper;
import dev.triage.domain.FailureKind;
import dev.triage.domain.ReportText;
import dev.triage.domain.Ticket;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.eval.TrialAnswer;
import dev.triage.domain.eval.TrialVariant;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.out.TrialStore;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Appends the variants and the calls of trials. */
record JdbcTrialStore(Transactions transactions) implements TrialStore {
    @Override
    public Optional<DueReport> report(long reportId) {
        return transactions.read(() -> jdbc()
                .query(
                        """
                        SELECT r.id, p.report_key, t.title, t.body, t.details
                        FROM revision r LEFT JOIN report p ON p.id = r.report_id LEFT JOIN revision_text t ON t.id = r.id
                        WHERE r.report_id = ? AND t.id IS NOT NULL AND\s""" + FilterSql.CURRENT_UNINDEXED,
                        (row, number) -> new DueReport(
                                reportId,
                                row.getLong(1),
                                0,
                                row.getString(2),
                                new ReportText(row.getString(3), row.getString(4), row.getString(5)),
                                FailureHistory.NONE),
                        reportId)
                .stream()
                .findAny());
    }

    @Override
    public TrialAnswer answer(long reportId, String key, long question) {
        return transactions.read(() -> jdbc()
                .query(
                        """
                        SELECT CAST(? AS VARCHAR) AS report_key, state, kind, reason, ticket, field_names, field_values,
                               SUM(cost_usd) OVER () AS cost
                        FROM trial_call WHERE report_id = ? AND question = ? AND state <> 'pending' ORDER BY id DESC LIMIT 1""",
                        (row, number) ->
                                new TrialAnswer(ReportRowMapper.status(row, List.of()), row.getBigDecimal("cost")),
                        key,
                        reportId,
                        question)
                .stream()
                .findAny()
                .orElse(TrialAnswer.notTried(key)));
    }

    @Override
    public long addVariant(AttemptSetup run, TrialVariant variant) {
        return transactions.write(() -> {
            long id = SqlValues.number(jdbc(), "SELECT MAX(id) FROM trial_variant") + 1;
            jdbc().update(
                            "INSERT INTO trial_variant VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                            id,
                            run.id(),
                            run.backend(),
                            run.model(),
                            variant.instructions().name(),
                            run.task().instructions(),
                            run.task().schema(),
                            variant.examples());
            return id;
        });
    }

    @Override
    public void record(long variantId, List<AttemptOutcome> outcomes, Map<Long, Long> questionByReport) {
        transactions.write(() -> {
            long id = SqlValues.number(jdbc(), "SELECT MAX(id) FROM trial_call");
            List<@Nullable Object[]> rows = new ArrayList<>();
            for (AttemptOutcome outcome : outcomes) {
                long question =
                        requireNonNull(questionByReport.get(outcome.report().reportId()));
                rows.add(row(++id, variantId, question, outcome));
            }
            SqlValues.batchUpdate(
                    jdbc(),
                    "INSERT INTO trial_call VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    rows);
            List<BigDecimal> costs = outcomes.stream()
                    .flatMap(outcome -> Stream.ofNullable(outcome.attempt().cost()))
                    .toList();
            return jdbc().update(
                            "UPDATE run SET known_cost_usd = known_cost_usd + ?, unknown_costs = unknown_costs + ? WHERE id = ?",
                            costs.stream().reduce(BigDecimal.ZERO, BigDecimal::add),
                            outcomes.size() - costs.size(),
                            outcomes.get(0).attempt().runId());
        });
    }

    /** A call that halted the trial says nothing about its report, which stays pending. */
    private static @Nullable Object[] row(long id, long variantId, long question, AttemptOutcome outcome) {
        Attempt attempt = outcome.attempt();
        ReportStatus status = outcome.status();
        FailureKind kind = status.kind();
        Ticket ticket = status.ticket();
        TokenUsage usage = attempt.reply().usage();
        return SqlValues.row(
                id,
                variantId,
                outcome.report().reportId(),
                outcome.report().revisionId(),
                question,
                SqlValues.time(attempt.startedAt()),
                Duration.between(attempt.startedAt(), attempt.endedAt()).toMillis(),
                (outcome.next() instanceof NextStep.Hold ? ReportState.PENDING : status.state()).label(),
                kind == null ? null : kind.label(),
                kind != null && kind.retryable(),
                status.reason(),
                attempt.reply().response().rawOutput(),
                ticket == null ? null : ticket.json(),
                ticket == null ? null : SqlValues.names(ticket.fields()),
                ticket == null ? null : SqlValues.values(ticket.fields()),
                usage == null ? null : usage.promptTokens(),
                usage == null ? null : usage.outputTokens(),
                attempt.cost(),
                attempt.reply().requestId());
    }

    private JdbcTemplate jdbc() {
        return transactions.jdbc();
    }
}
