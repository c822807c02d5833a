package dev.triage.app.job;

import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.ReportStatus;
import dev.triage.ports.in.RunListener;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;

/** Follows the reports of a step from started to settled, which is when the run has stored its last outcome for one. */
public final class ReportProgress {
    private final RunListener listener;
    private final BitSet startedIds = new BitSet();
    private long started;
    private long settled;

    public ReportProgress(RunListener listener) {
        this.listener = listener;
    }

    /** A report counts once, however often it is sent. */
    public void start(long reportId) {
        int bit = Math.toIntExact(reportId);
        if (!startedIds.get(bit)) {
            startedIds.set(bit);
            started++;
        }
    }

    /** Passes each stored outcome to {@code resend}, with its time, or else settles it. Returns the settled ones. */
    public List<AttemptOutcome> resendOrSettle(
            List<AttemptOutcome> stored, long sentByRun, Instant now, BiConsumer<AttemptOutcome, Instant> resend) {
        List<AttemptOutcome> last = new ArrayList<>();
        for (AttemptOutcome outcome : stored) {
            outcome.resendAt(sentByRun, now).ifPresentOrElse(at -> resend.accept(outcome, at), () -> last.add(outcome));
        }
        settle(last.stream().map(AttemptOutcome::status).toList());
        return last;
    }

    public void settle(List<ReportStatus> reports) {
        settled += reports.size();
        listener.settled(reports);
    }

    public long started() {
        return started;
    }

    public long settled() {
        return settled;
    }
}
