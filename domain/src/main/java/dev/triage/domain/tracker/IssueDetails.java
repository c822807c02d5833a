package dev.triage.domain.tracker;

import java.time.Instant;
import java.util.List;

/** An issue as it is now, with its history and its comments, both oldest first. */
public record IssueDetails(TrackerIssue issue, List<IssueEvent> history, List<IssueComment> comments) {
    /** Somebody added, removed or set a value. The time is by our clock, whatever the tracker's says. */
    public record IssueEvent(IssueWrite change, String actor, Instant at) {}

    public record IssueComment(String id, String author, String text) {}
}
