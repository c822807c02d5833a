package dev.triage.app.job.messagebatch;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The time between two looks at the open batches: a fifth of the wait so far, so it is quick at first and gentle later. */
final class Waiting {
    /** For each open batch. It keeps the looks well below the lowest limit of 1,000 calls a minute. */
    private static final Duration SHORTEST = Duration.ofMillis(200);

    private static final Duration LONGEST = Duration.ofMinutes(1);
    private static final Duration MOMENT = Duration.ofMillis(100);

    private final Shift shift;
    private Instant since = Instant.now();
    private String line = "Waiting for the Batches API";

    Waiting(Shift shift) {
        this.shift = shift;
    }

    static Duration gap(Duration waited, int batches) {
        Duration gentle = Collections.min(List.of(waited.dividedBy(5), LONGEST));
        return Collections.max(List.of(gentle, SHORTEST.multipliedBy(Math.max(batches, 1))));
    }

    void anew() {
        since = Instant.now();
    }

    void beforeTheNextLook(List<Sighting> open, Instant atTheLatest) {
        long reports = open.stream().mapToLong(it -> it.batch().uncollected()).sum();
        long unconfirmed =
                open.stream().filter(it -> it.batch().remoteId() == null).count();
        line = open.isEmpty()
                ? "Waiting to send again"
                : "Waiting for " + Shift.reports(reports) + " in " + open.size()
                        + (open.size() == 1 ? " batch" : " batches")
                        + (unconfirmed == 0 ? "" : " (" + unconfirmed + " unconfirmed)");
        Instant now = Instant.now();
        until(Collections.min(List.of(now.plus(gap(Duration.between(since, now), open.size())), atTheLatest)));
    }

    /** Ends early if the run halts or is stopped. */
    void until(Instant time) {
        for (Instant now = Instant.now(); now.isBefore(time) && shift.goesOn(); now = Instant.now()) {
            shift.work.listener().waiting(line, Duration.between(since, now));
            LockSupport.parkNanos(Collections.min(List.of(Duration.between(now, time), MOMENT))
                    .toNanos());
        }
    }
}
