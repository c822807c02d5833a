package dev.triage.trackers.read;

import dev.triage.domain.FailureKind;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.SourceItem;
import dev.triage.ports.out.TrackerException;
import dev.triage.trackers.read.IssueFeed.IssuePage;
import dev.triage.trackers.read.IssueFeed.ListedIssue;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One read of one project. Numbered pages lose an issue whenever an earlier one changes or is deleted, so each page is asked
 * for from the time that the last one reached. Where that cannot be done, the numbered pages are gone through twice.
 */
final class ProjectRead {
    /** A change may show in a list this long after the time that it bears. */
    private static final Duration LAG = Duration.ofMinutes(10);

    private final IssueFeed feed;
    private final String cursorName;
    private final Map<String, Instant> editedComments;

    /** Every change before this time shows in this read. Our own clock plays no part. */
    private final Instant settled;

    private final Queue<Supplier<Optional<? extends SourceItem>>> queued = new ArrayDeque<>();
    private final Map<String, Instant> seen = new HashMap<>();
    private final Set<String> pagesAsked = new HashSet<>();
    private @Nullable Instant since;
    private @Nullable String page;
    private Instant newest;
    private boolean secondPass;
    private boolean listed;

    ProjectRead(IssueFeed feed, String cursorName, @Nullable Instant cursor) {
        this.feed = feed;
        this.cursorName = cursorName;

        this.settled = feed.trackerTime().minus(LAG);
        this.since = cursor;
        this.newest = cursor == null ? Instant.EPOCH : cursor;
        this.editedComments = cursor == null ? new HashMap<>() : new HashMap<>(feed.commentEditsSince(cursor));
        editedComments.values().forEach(this::notice);
    }

    /** Null at the end. */
    @Nullable
    SourceItem next() {
        while (!queued.isEmpty() || !listed) {
            if (queued.isEmpty()) {
                listPage();
                continue;
            }
            Optional<? extends SourceItem> item = queued.remove().get();
            if (item.isPresent()) {
                return item.get();
            }
        }
        return null;
    }

    private void listPage() {
        IssuePage answer = feed.changedSince(since, page);
        Instant reached = Instant.EPOCH;
        for (ListedIssue issue : answer.issues()) {
            reached = issue.updatedAt().truncatedTo(ChronoUnit.SECONDS);
            notice(reached);
            editedComments.remove(issue.id());
            if (!issue.updatedAt().equals(seen.put(issue.id(), issue.updatedAt()))) {
                queued.add(issue.record()::get);
            }
        }
        boolean movesOn = answer.inOrder() && reached.isAfter(since == null ? Instant.EPOCH : since);
        String next = answer.next();
        if (next != null && !movesOn) {
            if (!pagesAsked.add(next)) {
                throw new TrackerException(FailureKind.UNKNOWN, 0, feed.url() + " gave the same page twice.");
            }
            page = next;
            return;
        }
        secondPass = page != null && !secondPass;
        page = null;
        pagesAsked.clear();
        if (secondPass) {
            return;
        }
        if (next == null) {
            listed = true;
            editedComments.keySet().forEach(issue -> queued.add(() -> feed.record(issue)));
            queueCursor(newest);
        } else {
            since = reached;
            queueCursor(editedComments.values().stream()
                    .filter(reached::isAfter)
                    .min(Instant::compareTo)
                    .orElse(reached));
        }
    }

    private void notice(Instant change) {
        newest = change.isAfter(newest) ? change : newest;
    }

    /** The cursor never passes a change that was seen, in case the time that the tracker gave us was a proxy's. */
    private void queueCursor(Instant reached) {
        Instant safe = (reached.isBefore(settled) ? reached : settled).truncatedTo(ChronoUnit.SECONDS);
        queued.add(() -> Optional.of(Checkpoint.cursor(cursorName, safe.toString())));
    }
}
