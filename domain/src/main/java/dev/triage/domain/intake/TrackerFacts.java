package dev.triage.domain.intake;

import dev.triage.domain.tracker.TrackerIssue;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a tracker says about a report, apart from its text. Null means that it did not say.
 *
 * @param status the tracker's own word
 * @param secondId an id beside the key, which stays when the report moves, such as Jira's issue id
 * @param issue set if the report was read from the tracker itself, where its ticket can then be published
 */
public record TrackerFacts(
        @Nullable String status,
        @Nullable Boolean closed,
        @Nullable Boolean confidential,
        @Nullable Instant createdAt,
        @Nullable String secondId,
        @Nullable TrackerIssue issue) {

    public static final TrackerFacts NONE = new TrackerFacts(null, null, null, null, null);

    public TrackerFacts(
            @Nullable String status,
            @Nullable Boolean closed,
            @Nullable Boolean confidential,
            @Nullable Instant createdAt,
            @Nullable String secondId) {
        this(status, closed, confidential, createdAt, secondId, null);
    }

    public TrackerFacts about(TrackerIssue issue) {
        return new TrackerFacts(status, closed, confidential, createdAt, secondId, issue);
    }

    public boolean isClosed() {
        return Boolean.TRUE.equals(closed);
    }

    public boolean isConfidential() {
        return Boolean.TRUE.equals(confidential);
    }

    /** These facts, and the others where these say nothing. */
    public TrackerFacts orElse(TrackerFacts others) {
        return new TrackerFacts(
                status != null ? status : others.status,
                closed != null ? closed : others.closed,
                confidential != null ? confidential : others.confidential,
                createdAt != null ? createdAt : others.createdAt,
                secondId != null ? secondId : others.secondId,
                issue);
    }
}
