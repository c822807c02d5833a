package dev.triage.domain.publish;

import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.WriteAction;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What the ledger holds on an issue: how it was last seen, our writes in their order, and what people took over. */
public record IssueRecord(TrackerIssue issue, List<Publication> publications, List<HumanChange> changes) {
    private static final int MOST_FAILURES = 9;

    /** A tracker may still be working on a request whose sender has died, or whose gateway gave up. */
    private static final Duration LATE_ARRIVAL = Duration.ofSeconds(10);

    /** How long a look must wait, so that a comment in doubt is not taken for lost and then posted twice. */
    public Duration waitBeforeLook(Instant now) {
        return publications.stream()
                .filter(it -> it.inDoubt() && it.write().action() == WriteAction.ADD_COMMENT)
                .map(it -> LATE_ARRIVAL.minus(Duration.between(it.at(), now).abs()))
                .filter(left -> !left.isNegative())
                .findFirst()
                .orElse(Duration.ZERO);
    }

    /** Gives the writes that had failed a new start. */
    public IssueRecord withoutFailuresBefore(Instant time) {
        return new IssueRecord(
                issue,
                publications.stream()
                        .filter(it -> it.done() || it.inDoubt() || !it.at().isBefore(time))
                        .toList(),
                changes);
    }

    Optional<HumanChange> changeOf(String group) {
        return changes.stream().filter(change -> change.group().equals(group)).findFirst();
    }

    long lastPublication() {
        return publications.stream().mapToLong(Publication::id).max().orElse(0);
    }

    /** As for a model call: one permanent failure, or too many that count, since the write last succeeded. */
    boolean hasGivenUp(IssueWrite write) {
        int failures = 0;
        for (Publication publication : publications) {
            if (publication.write().equals(write)) {
                failures = publication.done() ? 0 : failures + weight(publication);
            }
        }
        return failures >= MOST_FAILURES;
    }

    private static int weight(Publication failed) {
        FailureKind kind = failed.kind();
        return switch (kind == null ? FailureKind.Verdict.FREE : kind.verdict()) {
            case PERMANENT -> MOST_FAILURES;
            case RETRYABLE -> 1;
            case FREE, HALT -> 0;
        };
    }
}
