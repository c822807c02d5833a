package dev.triage.db.ledger;

import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.Task;
import dev.triage.domain.cost.Price;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** One row for each message batch. */
record MessageBatchTable(JdbcTemplate jdbc, InstantSource clock) {
    List<OpenMessageBatch> open() {
        return jdbc.query(
                """
                SELECT b.*, t.schema_json, t.instructions, (SELECT duplicates FROM run WHERE run.id = b.run_id) AS duplicates
                FROM message_batch b JOIN task t ON t.version = b.task_version
                WHERE b.closed_at IS NULL ORDER BY b.id""",
                (row, number) -> new OpenMessageBatch(
                        row.getLong("id"),
                        submissionOf(row),
                        row.getString("remote_id"),
                        row.getInt("requests") - row.getInt("collected"),
                        row.getObject("missing_since") == null ? null : SqlValues.instant(row, "missing_since")));
    }

    OpenMessageBatch add(MessageBatchSubmission submission) {
        long id = SqlValues.number(jdbc, "SELECT MAX(id) FROM message_batch") + 1;
        jdbc.update(
                """
                INSERT INTO message_batch (id, state, nonce, run_id, task_version, model, requests, sent_at,
                not_before_millis, key_mark, reserved_usd) VALUES (?, 'unconfirmed', ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                id,
                submission.nonce(),
                submission.run().id(),
                submission.run().taskVersion(),
                submission.run().model(),
                submission.requests(),
                SqlValues.time(submission.sentAt()),
                submission.notBefore().toEpochMilli(),
                submission.keyMark(),
                submission.reserved());
        Price price = submission.price();
        if (price != null) {
            jdbc.update(
                    """
                    UPDATE message_batch SET input_price = ?, output_price = ?, cache_read_price = ?,
                    long_prompt_tokens = ?, long_prompt_factor = ? WHERE id = ?""",
                    price.input(),
                    price.output(),
                    price.cacheRead(),
                    price.longPromptTokens(),
                    price.longPromptFactor(),
                    id);
        }
        return new OpenMessageBatch(id, submission, null, submission.requests(), null);
    }

    OpenMessageBatch confirm(OpenMessageBatch batch, String remoteId) {
        jdbc.update(
                "UPDATE message_batch SET state = 'submitted', remote_id = ?, missing_since = NULL WHERE id = ?",
                remoteId,
                batch.number());
        return batch.knownAs(remoteId);
    }

    int recordMissing(OpenMessageBatch batch, @Nullable Instant since) {
        return jdbc.update(
                "UPDATE message_batch SET missing_since = ? WHERE id = ?",
                since == null ? null : SqlValues.time(since),
                batch.number());
    }

    long uncollected(OpenMessageBatch batch) {
        return SqlValues.number(jdbc, "SELECT requests - collected FROM message_batch WHERE id = ?", batch.number());
    }

    void addCollected(OpenMessageBatch batch, List<AttemptOutcome> outcomes) {
        jdbc.update("UPDATE message_batch SET collected = collected + ? WHERE id = ?", outcomes.size(), batch.number());
        outcomes.stream()
                .flatMap(outcome -> Stream.ofNullable(outcome.attempt().cost()))
                .reduce(BigDecimal::add)
                .ifPresent(cost -> jdbc.update(
                        "UPDATE message_batch SET cost_usd = COALESCE(cost_usd, 0) + ? WHERE id = ?",
                        cost,
                        batch.number()));
    }

    int close(OpenMessageBatch batch, MessageBatchState state, @Nullable String message) {
        return jdbc.update(
                "UPDATE message_batch SET state = ?, message = ?, closed_at = ? WHERE id = ?",
                state.label(),
                message,
                SqlValues.time(clock.instant()),
                batch.number());
    }

    private static MessageBatchSubmission submissionOf(ResultSet row) throws SQLException {
        Task task = new Task(row.getString("schema_json"), row.getString("instructions"), row.getBoolean("duplicates"));
        return new MessageBatchSubmission(
                row.getString("nonce"),
                new AttemptSetup(
                        row.getLong("run_id"), row.getInt("task_version"), task, "batches", row.getString("model")),
                row.getInt("requests"),
                SqlValues.instant(row, "sent_at"),
                Instant.ofEpochMilli(row.getLong("not_before_millis")),
                priceOf(row),
                row.getBigDecimal("reserved_usd"),
                row.getInt("key_mark"));
    }

    private static @Nullable Price priceOf(ResultSet row) throws SQLException {
        BigDecimal input = row.getBigDecimal("input_price");
        return input == null
                ? null
                : new Price(
                        input,
                        row.getBigDecimal("output_price"),
                        row.getBigDecimal("cache_read_price"),
                        row.getLong("long_prompt_tokens"),
                        row.getInt("long_prompt_factor"));
    }
}
