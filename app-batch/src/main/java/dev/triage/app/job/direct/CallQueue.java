package dev.triage.app.job.direct;

import dev.triage.domain.Task;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to send next: a retry or a correction whose time has come, or else the next due report. */
final class CallQueue {
    private record ScheduledRetry(Instant until, AttemptOutcome last) {}

    private final Task task;
    private final Iterator<DueReport> due;
    private final PriorityQueue<ScheduledRetry> scheduled =
            new PriorityQueue<>(Comparator.comparing(ScheduledRetry::until));
    private final List<AttemptOutcome> skipped = new ArrayList<>();
    private @Nullable PreparedCall fresh;
    private @Nullable PreparedCall retry;
    private @Nullable AttemptOutcome beforeRetry;

    CallQueue(Task task, Iterator<DueReport> due) {
        this.task = task;
        this.due = due;
    }

    void addRetry(AttemptOutcome last, Instant at) {
        scheduled.add(new ScheduledRetry(at, last));
    }

    @Nullable
    PreparedCall peek(Instant now) {
        if (retry == null && !nextReadyAt().isAfter(now)) {
            beforeRetry = scheduled.remove().last();
            retry = PreparedCall.of(task, beforeRetry.report().after(beforeRetry.attempt()));
        }
        if (retry == null && fresh == null && due.hasNext()) {
            fresh = PreparedCall.of(task, due.next());
        }
        return retry != null ? retry : fresh;
    }

    /** Removes what {@link #peek} gave. */
    void remove() {
        if (retry != null) {
            retry = null;
            beforeRetry = null;
        } else {
            fresh = null;
        }
    }

    /** Removes what {@link #peek} gave, which this run will not send. */
    void skip() {
        if (beforeRetry != null) {
            skipped.add(beforeRetry);
        }
        remove();
    }

    Instant nextReadyAt() {
        return scheduled.isEmpty() ? Instant.MAX : scheduled.element().until();
    }

    boolean isEmpty() {
        return retry == null && fresh == null && scheduled.isEmpty() && !due.hasNext();
    }

    /** The last outcome of each report that still waits for another call. */
    List<AttemptOutcome> unfinished() {
        return Stream.of(
                        skipped.stream(),
                        Stream.ofNullable(beforeRetry),
                        scheduled.stream().map(ScheduledRetry::last))
                .flatMap(outcomes -> outcomes)
                .toList();
    }
}
