package dev.triage.app.job.messagebatch;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Waits between two polls for a fifth of the time waited so far, so polls are frequent at first and rare later. */
final class PollTimer {
    /** For each open message batch. It keeps the polls well below the lowest limit of 1,000 calls a minute. */
    private static final Duration SHORTEST = Duration.ofMillis(200);

    private static final Duration LONGEST = Duration.ofMinutes(1);
    private static final Duration TICK = Duration.ofMillis(100);

    private final MessageBatchRun run;
    private Instant since;
    private String line = "Waiting for the Batches API";

    PollTimer(MessageBatchRun run) {
        this.run = run;
        this.since = run.clock.instant();
    }

    static Duration gap(Duration waited, int batches) {
        Duration growing = Collections.min(List.of(waited.dividedBy(5), LONGEST));
        return Collections.max(List.of(growing, SHORTEST.multipliedBy(Math.max(batches, 1))));
    }

    void restart() {
        since = run.clock.instant();
    }

    void untilNextPoll(List<PollResult> open, Instant atTheLatest) {
        long reports = open.stream().mapToLong(it -> it.batch().uncollected()).sum();
        long unconfirmed =
                open.stream().filter(it -> it.batch().remoteId() == null).count();
        line = open.isEmpty()
                ? "Waiting to send again"
                : "Waiting for " + MessageBatchRun.reports(reports) + " in " + open.size()
                        + (open.size() == 1 ? " batch" : " batches")
                        + (unconfirmed == 0 ? "" : " (" + unconfirmed + " unconfirmed)");
        Instant now = run.clock.instant();
        until(Collections.min(List.of(now.plus(gap(Duration.between(since, now), open.size())), atTheLatest)));
    }

    /** Ends early if the run halts or is stopped. */
    void until(Instant time) {
        for (Instant now = run.clock.instant(); now.isBefore(time) && run.goesOn(); now = run.clock.instant()) {
            run.context.listener().waiting(line, Duration.between(since, now));
            run.clock.sleep(Collections.min(List.of(Duration.between(now, time), TICK)));
        }
    }
}
