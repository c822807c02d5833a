package dev.triage.trackers.read;

import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.tracker.TrackerUrl;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project's issues, by the time of their last change. All times are by the tracker's clock. */
public interface IssueFeed extends AutoCloseable {
    TrackerUrl url();

    /** Tries the token and the project first. */
    Instant trackerTime();

    /**
     * One page of the issues that changed since a time.
     *
     * @param since inclusive, or null for all issues
     * @param page null for the first, and else the {@link IssuePage#next} of the one before
     */
    IssuePage changedSince(@Nullable Instant since, @Nullable String page);

    /** By issue, the last edits of comments, where the tracker does not count those as a change of the issue. */
    default Map<String, Instant> commentEditsSince(Instant since) {
        return Map.of();
    }

    /** An issue that {@link #commentEditsSince} named, unless it is gone. */
    default Optional<SourceRecord> record(String issue) {
        return Optional.empty();
    }

    @Override
    void close();

    /** Pages that are in order go from the oldest change to the newest. */
    record IssuePage(
            List<ListedIssue> issues,
            boolean inOrder,
            @Nullable String next) {}

    /** Its record fetches the comments, and is empty for a pull request, or an issue that is gone by then */
    record ListedIssue(String id, Instant updatedAt, Supplier<Optional<SourceRecord>> record) {}
}
