package dev.triage.app.publish;

import dev.triage.app.job.RunClock;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.publish.PublishPlan;
import dev.triage.domain.publish.PublishPlan.HumanValue;
import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.review.Signature;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.ports.out.PublicationStore;
import dev.triage.ports.out.PublicationStore.PublishCandidate;
import dev.triage.ports.out.ReviewStore;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Stores what a plan found out about an issue. */
final class IssueObserver {
    private final ReviewStore reviewStore;
    private final PublicationStore store;
    private final ReviewMaker editors;
    private final RunClock clock;
    private long reviews;

    IssueObserver(ReviewStore reviewStore, PublicationStore store, ReviewMaker editors, RunClock clock) {
        this.reviewStore = reviewStore;
        this.store = store;
        this.editors = editors;
        this.clock = clock;
    }

    /** Reviews go first: after a crash between the two, the change is found again. */
    void store(PublishCandidate candidate, TrackerIssue issue, PublishPlan plan) {
        for (HumanValue value : plan.reviews()) {
            reviewStore.subject(candidate.reportId()).ifPresent(subject -> review(subject, value));
        }
        if (!plan.settled().isEmpty()
                || !plan.changes().isEmpty()
                || !issue.equals(candidate.recorded().issue())) {
            store.observe(candidate.reportId(), issue, plan.settled(), plan.changes());
        }
    }

    long reviews() {
        return reviews;
    }

    private void review(ReviewSubject subject, HumanValue value) {
        String typed = value.isList()
                ? JsonMapper.shared().writeValueAsString(value.values())
                : value.values().get(0);
        Signature signature = new Signature(
                value.actor().isEmpty() ? "tracker" : value.actor(), clock.instant(), PublicationStore.TRACKER_NOTE);
        try {
            reviewStore.add(
                    Map.of(subject.reportId(), editors.review(subject, Map.of(value.field(), typed), signature)));
            reviews++;
        } catch (InvalidInput outsideTheSchema) {
            // The value stays the person's in the tracker, and the ticket stays as it is.
        }
    }
}
