package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.db.similar.PromptContextQuery;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gathers the rows of a chunk's attempts and errors. */
final class AttemptRowWriter {
    private final List<@Nullable Object[]> attempts = new ArrayList<>();
    private final List<@Nullable Object[]> errors = new ArrayList<>();
    private final List<@Nullable Object[]> shown = new ArrayList<>();

    /** The attempt of a forgotten report is stored without any text, for its cost. */
    void add(long id, AttemptOutcome outcome, boolean withText) {
        DueReport report = outcome.report();
        Attempt attempt = outcome.attempt();
        Reply reply = attempt.reply();
        TokenUsage usage = reply.usage();
        Resolved.Failure failure = attempt.resolved() instanceof Resolved.Failure it ? it : null;
        Ticket ticket = withText && attempt.resolved() instanceof Resolved.Ok ok ? ok.value() : null;
        attempts.add(SqlValues.row(
                id,
                report.reportId(),
                report.revisionId(),
                report.round(),
                attempt.runId(),
                attempt.run().taskVersion(),
                report.purpose().label(),
                attempt.run().backend(),
                Objects.requireNonNullElse(reply.model(), attempt.run().model()),
                SqlValues.time(attempt.startedAt()),
                Duration.between(attempt.startedAt(), attempt.endedAt()).toMillis(),
                failure == null ? null : failure.kind().label(),
                failure != null && failure.retryable(),
                reply.response().subtype(),
                usage == null ? null : usage.promptTokens(),
                usage == null ? null : usage.outputTokens(),
                usage == null ? null : usage.cacheWriteTokens(),
                usage == null ? null : usage.cacheReadTokens(),
                attempt.cost(),
                reply.requestId(),
                withText && failure != null ? failure.reason() : null,
                withText ? reply.response().rawOutput() : null,
                ticket == null ? null : ticket.json(),
                ticket == null ? null : SqlValues.names(ticket.fields()),
                ticket == null ? null : SqlValues.values(ticket.fields())));
        shown.addAll(PromptContextQuery.rowsOf(id, report.context()));
        if (withText && failure != null) {
            for (int i = 0; i < failure.errors().size(); i++) {
                errors.add(SqlValues.row(id, i + 1, failure.errors().get(i)));
            }
        }
    }

    void write(JdbcTemplate jdbc) {
        SqlValues.batchUpdate(jdbc, """
                INSERT INTO attempt (id, report_id, revision_id, round, run_id, task_version, purpose, backend, model,
                started_at, duration_ms, kind, retryable, subtype, input_tokens, output_tokens, cache_write_tokens,
                cache_read_tokens, cost_usd, request_id, reason, raw_output, ticket, field_names, field_values)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", attempts);
        SqlValues.batchUpdate(jdbc, "INSERT INTO attempt_error (attempt_id, seq, message) VALUES (?, ?, ?)", errors);
        SqlValues.batchUpdate(jdbc, "INSERT INTO attempt_similar VALUES (?, ?, ?, ?, ?)", shown);
    }
}
