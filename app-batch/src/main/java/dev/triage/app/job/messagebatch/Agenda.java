package dev.triage.app.job.messagebatch;

import dev.triage.app.job.TriageStep.Assignment;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.ReportState;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which reports this run has done with, a bit each, and when it next has something to send. */
final class Agenda {
    private final Assignment work;
    private final BitSet done = new BitSet();
    private final BitSet again = new BitSet();
    private @Nullable Instant sendAt = Instant.EPOCH;

    Agenda(Assignment work) {
        this.work = work;
    }

    boolean doneWith(DueReport report) {
        return done.get(bit(report));
    }

    void sendAgain(DueReport report, Instant at) {
        again.set(bit(report));
        sendAt(at);
    }

    void settle(List<AttemptOutcome> outcomes) {
        for (AttemptOutcome outcome : outcomes) {
            again.clear(bit(outcome.report()));
            done.set(bit(outcome.report()));
        }
        work.listener().settled(outcomes.stream().map(AttemptOutcome::status).toList());
    }

    /** The last failure of a report that was to go again, and did not, is its result for this run. */
    void settleTheRest() {
        again.stream()
                .forEach(id -> work.ledger()
                        .reports()
                        .status(id)
                        .filter(standing -> standing.state() != ReportState.SUBMITTED)
                        .ifPresent(standing -> work.listener().settled(List.of(standing))));
        again.clear();
    }

    /** The latest time asked for stands, so that reports go together. */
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
