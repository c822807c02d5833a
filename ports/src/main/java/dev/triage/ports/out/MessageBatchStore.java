package dev.triage.ports.out;

import dev.triage.domain.messagebatch.MessageBatchState;
import dev.triage.domain.messagebatch.MessageBatchSubmission;
import dev.triage.domain.messagebatch.OpenMessageBatch;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ledger's record of Message Batches. A report is {@code submitted} exactly while an open message batch owes it a result. */
public interface MessageBatchStore {
    /** Oldest first. */
    List<OpenMessageBatch> open();

    /** Stores the submission and marks the revisions as submitted. It comes before the message batch is created. */
    OpenMessageBatch recordSubmission(MessageBatchSubmission submission, List<Long> revisionIds);

    OpenMessageBatch confirm(OpenMessageBatch batch, String remoteId);

    /** Stores since when the API has not shown the message batch, or null now that it does. */
    void recordMissing(OpenMessageBatch batch, @Nullable Instant since);

    /** The revisions that the message batch still owes a result. */
    List<Long> owed(OpenMessageBatch batch);

    /** Those of the revisions that it still owes a result, with their history as it was sent, and without their text. */
    List<DueReport> sent(OpenMessageBatch batch, Collection<Long> revisionIds);

    /**
     * {@link AttemptStore#record Records} outcomes for reports that {@link #sent} gave, and marks them as collected, in one
     * transaction. A report that an outcome does not move is as it was before the message batch.
     *
     * @return the outcomes that are about a report's current text and the task in force
     */
    List<AttemptOutcome> collect(OpenMessageBatch batch, List<AttemptOutcome> outcomes);

    /** Any report that the message batch still owes a result is as it was before. */
    void close(OpenMessageBatch batch, MessageBatchState state, @Nullable String message);
}
