package dev.triage.app.job.messagebatch;

import dev.triage.app.job.ReportProgress;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportState;
import dev.triage.ports.out.ReportStore;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which reports this run has settled or will send again, and when it next sends. */
final class ResendSchedule {
    private final ReportStore reports;
    private final ReportProgress progress;
    private final BitSet done = new BitSet();
    private final BitSet again = new BitSet();
    private @Nullable Instant sendAt = Instant.EPOCH;

    ResendSchedule(ReportStore reports, ReportProgress progress) {
        this.reports = reports;
        this.progress = progress;
    }

    boolean doneWith(DueReport report) {
        return done.get(bit(report));
    }

    void resend(AttemptOutcome outcome, Instant at) {
        again.set(bit(outcome.report()));
        sendAt(at);
    }

    void settled(AttemptOutcome outcome) {
        again.clear(bit(outcome.report()));
        done.set(bit(outcome.report()));
    }

    /** The last failure of a report that was to go again, and did not, is its result for this run. */
    void settleTheRest() {
        again.stream()
                .forEach(id -> reports.status(id)
                        .filter(status -> status.state() != ReportState.SUBMITTED)
                        .ifPresent(status -> progress.settle(List.of(status))));
        again.clear();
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
