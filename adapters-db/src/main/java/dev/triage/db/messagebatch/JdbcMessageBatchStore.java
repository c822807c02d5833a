package dev.triage.db.messagebatch;

import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.FailureHistory;
import dev.triage.ports.out.MessageBatchStore;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Makes each call one transaction of the ledger that it belongs to. */
public final class JdbcMessageBatchStore implements MessageBatchStore {
    private final Host ledger;
    private final BatchRows batches;
    private final Submissions submissions;

    /** What the rest of the ledger does for this part. */
    public interface Host {
        <T> T reading(Supplier<T> work);

        <T> T writing(Supplier<T> work);

        /** By revision id, as they were under that version of the task. */
        Map<Long, FailureHistory> histories(Long[] revisionIds, int taskVersion);

        /** Outcomes for the edited revisions move those, but are neither counted on the run nor returned. */
        List<AttemptOutcome> record(List<AttemptOutcome> outcomes, Set<Long> editedRevisions);
    }

    public JdbcMessageBatchStore(JdbcTemplate jdbc, Host ledger, InstantSource clock) {
        this.ledger = ledger;
        this.batches = new BatchRows(jdbc, clock);
        this.submissions = new Submissions(jdbc);
    }

    @Override
    public List<OpenMessageBatch> open() {
        return ledger.reading(batches::open);
    }

    @Override
    public OpenMessageBatch intend(MessageBatchSubmission intent, List<Long> revisionIds) {
        return ledger.writing(() -> {
            OpenMessageBatch batch = batches.add(intent);
            submissions.add(batch, revisionIds);
            return batch;
        });
    }

    @Override
    public OpenMessageBatch confirm(OpenMessageBatch batch, String remoteId) {
        return ledger.writing(() -> batches.confirm(batch, remoteId));
    }

    @Override
    public List<Long> owed(OpenMessageBatch batch) {
        return ledger.reading(() -> batches.uncollected(batch) == 0 ? List.of() : submissions.owed(batch));
    }

    @Override
    public List<DueReport> sent(OpenMessageBatch batch, Collection<Long> revisionIds) {
        Long[] ids = revisionIds.toArray(Long[]::new);
        return ledger.reading(() -> submissions.sent(
                batch, ids, ledger.histories(ids, batch.intent().run().taskVersion())));
    }

    @Override
    public List<AttemptOutcome> collect(OpenMessageBatch batch, List<AttemptOutcome> outcomes) {
        List<Long> ids =
                outcomes.stream().map(outcome -> outcome.report().revisionId()).toList();
        return ledger.writing(() -> {
            List<AttemptOutcome> current = ledger.record(outcomes, submissions.edited(ids));
            submissions.release(batch, ids);
            batches.count(batch, outcomes);
            return current;
        });
    }

    @Override
    public void close(OpenMessageBatch batch, MessageBatchState state, @Nullable String message) {
        ledger.writing(() -> {
            submissions.release(batch, owed(batch));
            return batches.close(batch, state, message);
        });
    }
}
