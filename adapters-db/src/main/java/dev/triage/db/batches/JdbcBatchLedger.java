package dev.triage.db.batches;

import dev.triage.domain.batch.BatchState;
import dev.triage.domain.batch.Intent;
import dev.triage.domain.batch.OpenBatch;
import dev.triage.domain.next.DueReport;
import dev.triage.domain.next.History;
import dev.triage.domain.next.Outcome;
import dev.triage.ports.BatchLedger;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Makes each call one transaction of the ledger that it belongs to. */
public final class JdbcBatchLedger implements BatchLedger {
    private final Host ledger;
    private final BatchRows batches;
    private final Submissions submissions;

    /** What the rest of the ledger does for this part. */
    public interface Host {
        <T> T reading(Supplier<T> work);

        <T> T writing(Supplier<T> work);

        /** By revision id, as they were under that version of the task. */
        Map<Long, History> histories(Long[] revisionIds, int taskVersion);

        /** Outcomes for the edited revisions move those, but are neither counted on the run nor returned. */
        List<Outcome> record(List<Outcome> outcomes, Set<Long> editedRevisions);
    }

    public JdbcBatchLedger(JdbcTemplate jdbc, Host ledger, InstantSource clock) {
        this.ledger = ledger;
        this.batches = new BatchRows(jdbc, clock);
        this.submissions = new Submissions(jdbc);
    }

    @Override
    public List<OpenBatch> open() {
        return ledger.reading(batches::open);
    }

    @Override
    public OpenBatch intend(Intent intent, List<Long> revisionIds) {
        return ledger.writing(() -> {
            OpenBatch batch = batches.add(intent);
            submissions.add(batch, revisionIds);
            return batch;
        });
    }

    @Override
    public OpenBatch confirm(OpenBatch batch, String remoteId) {
        return ledger.writing(() -> batches.confirm(batch, remoteId));
    }

    @Override
    public List<Long> owed(OpenBatch batch) {
        return ledger.reading(() -> batches.uncollected(batch) == 0 ? List.of() : submissions.owed(batch));
    }

    @Override
    public List<DueReport> sent(OpenBatch batch, Collection<Long> revisionIds) {
        Long[] ids = revisionIds.toArray(Long[]::new);
        return ledger.reading(() -> submissions.sent(
                batch, ids, ledger.histories(ids, batch.intent().run().taskVersion())));
    }

    @Override
    public List<Outcome> collect(OpenBatch batch, List<Outcome> outcomes) {
        List<Long> ids =
                outcomes.stream().map(outcome -> outcome.report().revisionId()).toList();
        return ledger.writing(() -> {
            List<Outcome> current = ledger.record(outcomes, submissions.edited(ids));
            submissions.release(batch, ids);
            batches.count(batch, outcomes);
            return current;
        });
    }

    @Override
    public void close(OpenBatch batch, BatchState state, @Nullable String message) {
        ledger.writing(() -> {
            submissions.release(batch, owed(batch));
            return batches.close(batch, state, message);
        });
    }
}
