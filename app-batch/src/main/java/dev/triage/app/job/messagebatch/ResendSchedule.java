package dev.triage.app.job.messagebatch;

import dev.triage.app.job.ReportProgress;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.out.MessageBatchStore;
import java.time.Instant;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which reports this run has settled or will send again, and when it next sends. */
final class ResendSchedule {
    private final MessageBatchStore store;
    private final ReportProgress progress;
    private final BitSet done = new BitSet();

    /** By revision id, the last failure of each report that is to go again. */
    private final Map<Long, ReportStatus> again = new LinkedHashMap<>();

    private @Nullable Instant sendAt = Instant.EPOCH;

    ResendSchedule(MessageBatchStore store, ReportProgress progress) {
        this.store = store;
        this.progress = progress;
    }

    boolean doneWith(DueReport report) {
        return done.get(bit(report));
    }

    void resend(AttemptOutcome outcome, Instant at) {
        again.put(outcome.report().revisionId(), outcome.status());
        sendAt(at);
    }

    void settled(AttemptOutcome outcome) {
        again.remove(outcome.report().revisionId());
        done.set(bit(outcome.report()));
    }

    /** The last failure of a report that was to go again, and did not, is its result for this run. */
    void settleTheRest() {
        if (!again.isEmpty()) {
            store.open().forEach(batch -> store.owed(batch).forEach(again::remove));
            progress.settle(List.copyOf(again.values()));
            again.clear();
        }
    }

    /** The latest time that is asked for wins, so that the reports share a message batch. */
    void sendAt(Instant at) {
        sendAt = sendAt == null || at.isAfter(sendAt) ? at : sendAt;
    }

    /** Empty while there is no reason to look for due reports. */
    Optional<Instant> nextSending() {
        return Optional.ofNullable(sendAt);
    }

    void sending() {
        sendAt = null;
    }

    private static int bit(DueReport report) {
        return Math.toIntExact(report.reportId());
    }
}
