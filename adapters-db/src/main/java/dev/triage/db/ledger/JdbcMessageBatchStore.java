package dev.triage.db.ledger;

import dev.triage.db.jdbc.Transactions;
import dev.triage.db.similar.PromptContextQuery;
import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.ports.out.MessageBatchStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a message batch and the states of its reports in step. */
final class JdbcMessageBatchStore implements MessageBatchStore {
    private final Transactions transactions;
    private final MessageBatchTable batches;
    private final SubmittedRevisions revisions;

    JdbcMessageBatchStore(Transactions transactions, InstantSource clock) {
        this.transactions = transactions;
        this.batches = new MessageBatchTable(transactions.jdbc(), clock);
        this.revisions = new SubmittedRevisions(transactions.jdbc());
    }

    @Override
    public List<OpenMessageBatch> open() {
        return transactions.read(batches::open);
    }

    @Override
    public OpenMessageBatch recordSubmission(MessageBatchSubmission submission, List<Long> revisionIds) {
        return transactions.write(() -> {
            OpenMessageBatch batch = batches.add(submission);
            revisions.add(batch, revisionIds);
            return batch;
        });
    }

    @Override
    public OpenMessageBatch confirm(OpenMessageBatch batch, String remoteId) {
        return transactions.write(() -> batches.confirm(batch, remoteId));
    }

    @Override
    public void recordMissing(OpenMessageBatch batch, @Nullable Instant since) {
        transactions.write(() -> batches.recordMissing(batch, since));
    }

    @Override
    public List<Long> owed(OpenMessageBatch batch) {
        return transactions.read(() -> batches.uncollected(batch) == 0 ? List.of() : revisions.owed(batch));
    }

    @Override
    public List<DueReport> sent(OpenMessageBatch batch, Collection<Long> revisionIds) {
        Long[] ids = revisionIds.toArray(Long[]::new);
        return transactions.read(() -> new PromptContextQuery(transactions.jdbc())
                .addToSent(revisions.sent(batch, ids), batch.submission().run().id()));
    }

    @Override
    public List<AttemptOutcome> collect(OpenMessageBatch batch, List<AttemptOutcome> outcomes) {
        List<Long> ids =
                outcomes.stream().map(outcome -> outcome.report().revisionId()).toList();
        return transactions.write(() -> {
            List<AttemptOutcome> current = new JdbcAttemptStore(transactions).insert(outcomes, revisions.edited(ids));
            revisions.release(batch, ids);
            batches.addCollected(batch, outcomes);
            return current;
        });
    }

    @Override
    public void close(OpenMessageBatch batch, MessageBatchState state, @Nullable String message) {
        transactions.write(() -> {
            revisions.release(batch, owed(batch));
            return batches.close(batch, state, message);
        });
    }
}
