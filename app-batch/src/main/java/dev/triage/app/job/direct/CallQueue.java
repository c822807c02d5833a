package dev.triage.app.job.direct;

import dev.triage.domain.Task;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.DueReport;
import java.time.Duration;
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
    private record Waiting(Instant until, AttemptOutcome last) {}

    private final Task task;
    private final Iterator<DueReport> due;
    private final PriorityQueue<Waiting> waiting = new PriorityQueue<>(Comparator.comparing(Waiting::until));
    private final List<AttemptOutcome> skipped = new ArrayList<>();
    private @Nullable Call fresh;
    private @Nullable Call again;
    private @Nullable AttemptOutcome beforeAgain;

    CallQueue(Task task, Iterator<DueReport> due) {
        this.task = task;
        this.due = due;
    }

    void addAgain(AttemptOutcome last, Duration delay) {
        waiting.add(new Waiting(last.attempt().endedAt().plus(delay), last));
    }

    @Nullable
    Call peek(Instant now) {
        if (again == null && !nextReadyAt().isAfter(now)) {
            beforeAgain = waiting.remove().last();
            again = Call.of(task, beforeAgain.report().after(beforeAgain.attempt()));
        }
        if (again == null && fresh == null && due.hasNext()) {
            fresh = Call.of(task, due.next());
        }
        return again != null ? again : fresh;
    }

    /** Removes what {@link #peek} gave. */
    void remove() {
        if (again != null) {
            again = null;
            beforeAgain = null;
        } else {
            fresh = null;
        }
    }

    /** Removes what {@link #peek} gave, which this run will not send. */
    void skip() {
        if (beforeAgain != null) {
            skipped.add(beforeAgain);
        }
        remove();
    }

    Instant nextReadyAt() {
        return waiting.isEmpty() ? Instant.MAX : waiting.element().until();
    }

    boolean isEmpty() {
        return again == null && fresh == null && waiting.isEmpty() && !due.hasNext();
    }

    /** The last outcome of each report that still waits for another call. */
    List<AttemptOutcome> unfinished() {
        return Stream.of(
                        skipped.stream(),
                        Stream.ofNullable(beforeAgain),
                        waiting.stream().map(Waiting::last))
                .flatMap(outcomes -> outcomes)
                .toList();
    }
}
