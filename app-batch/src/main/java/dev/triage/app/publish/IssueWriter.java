package dev.triage.app.publish;

import dev.triage.app.job.RunClock;
import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.publish.PublishPlan;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.out.PublicationStore;
import dev.triage.ports.out.PublicationStore.PublishCandidate;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import java.util.List;
import java.util.Optional;

/** Makes a plan's writes. Each is on disk before it is sent, so that no crash can leave one unknown. */
record IssueWriter(PublicationStore store, long runId, RunClock clock, RunListener listener) {
    /** Stops at the first failure, since the plan may no longer fit the issue, and returns it. */
    Optional<TrackerException> write(Tracker tracker, PublishCandidate candidate, TrackerIssue seen, PublishPlan plan) {
        TrackerIssue issue = seen;
        for (List<IssueWrite> request : plan.requests()) {
            List<Publication> intents = store.intend(
                    runId, candidate.reportId(), request, tracker.access().account(), clock.instant());
            List<IssueWrite> done;
            try {
                done = tracker.write(issue.id(), request, plan.commentId());
            } catch (TrackerException e) {
                store.complete(
                        candidate.reportId(),
                        issue,
                        intents.stream().map(it -> it.failed(e.kind())).toList(),
                        e.reason());
                return Optional.of(e);
            }
            issue = issue.after(done);
            TrackerException dropped = done.size() == request.size() ? null : dropped(tracker, candidate);
            store.complete(
                    candidate.reportId(),
                    issue,
                    intents.stream()
                            .map(it -> done.contains(it.write()) ? it.settled(true) : it.failed(FailureKind.AUTH))
                            .toList(),
                    dropped == null ? null : dropped.reason());
            done.forEach(write -> listener.published(candidate.key(), write));
            if (dropped != null) {
                return Optional.of(dropped);
            }
        }
        return Optional.empty();
    }

    private static TrackerException dropped(Tracker tracker, PublishCandidate candidate) {
        return new TrackerException(
                FailureKind.AUTH,
                0,
                tracker.url() + " accepted a write to " + candidate.key()
                        + " and did not make it, as trackers do when the token lacks the right.");
    }
}
