package dev.triage.ports;

import dev.triage.domain.batch.BatchState;
import dev.triage.domain.batch.Intent;
import dev.triage.domain.batch.OpenBatch;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.Outcome;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ledger's record of Message Batches. A report is {@code submitted} exactly while an open batch owes it a result. */
public interface BatchLedger {
    /** Oldest first. */
    List<OpenBatch> open();

    /** Stores the intent and marks the revisions as submitted. It comes before the batch is created. */
    OpenBatch intend(Intent intent, List<Long> revisionIds);

    OpenBatch confirm(OpenBatch batch, String remoteId);

    /** The revisions that the batch still owes a result. */
    List<Long> owed(OpenBatch batch);

    /** Those of the revisions that it still owes a result, with their history as it was sent, and without their text. */
    List<DueReport> sent(OpenBatch batch, Collection<Long> revisionIds);

    /**
     * {@link Ledger#record Records} outcomes for reports that {@link #sent} gave, and marks them as collected, in one
     * transaction. A report that an outcome does not move is as it was before the batch.
     *
     * @return the outcomes that are about a report's current text and the task in force
     */
    List<Outcome> collect(OpenBatch batch, List<Outcome> outcomes);

    /** Any report that the batch still owes a result is as it was before. */
    void close(OpenBatch batch, BatchState state, @Nullable String message);
}
