package dev.triage.app.publish;

import dev.triage.app.job.RunClock;
import dev.triage.domain.FailureKind;
import dev.triage.domain.health.RunHalt;
import dev.triage.domain.publish.IssueRecord;
import dev.triage.domain.publish.PublishHealth;
import dev.triage.domain.publish.PublishPlan;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.retry.Backoff;
import dev.triage.domain.retry.RetryPolicy;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.PublicationStore;
import dev.triage.ports.out.PublicationStore.PublishCandidate;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over the tickets, newest issue first. The ledger tells which issues differ, and only those cost requests. */
public final class Publisher {
    private static final int PAGE = 500;

    /** What a pass works with. The trackers are by project, and stay open. */
    public record PublishContext(
            PublishRequest request,
            PublishTask task,
            Map<String, Tracker> trackers,
            ReviewMaker editors,
            RetryPolicy policy,
            RunClock clock,
            StopSignal stop,
            RunListener listener) {}

    private final PublishContext context;
    private final Ledger ledger;
    private final PublicationStore store;
    private final RunClock clock;
    private final IssueObserver observer;
    private final @Nullable IssueWriter writer;
    private final Instant start;
    private final PublishHealth health = new PublishHealth();
    private final Map<IssueValue, Long> missing = new LinkedHashMap<>();
    private final Set<Long> tried = new HashSet<>();
    private final Set<Long> failed = new HashSet<>();
    private long waiting;

    /** With no run, it is a preview: the listener hears of the writes, and nothing is sent or kept. */
    public Publisher(PublishContext context, Ledger ledger, PublicationStore store, @Nullable Long runId) {
        this.context = context;
        this.ledger = ledger;
        this.store = store;
        this.clock = context.clock();
        this.observer = new IssueObserver(ledger.reviews(), store, context.editors(), clock);
        this.writer = runId == null ? null : new IssueWriter(store, runId, clock, context.listener());
        this.start = clock.instant();
    }

    public PublishSummary run() {
        List<Long> ids =
                store.candidates(context.trackers().keySet(), context.request().filter());
        RunHalt halt = null;
        try {
            for (int from = 0; from < ids.size(); from += PAGE) {
                Map<Long, PublishState> states = new HashMap<>();
                for (PublishCandidate candidate : store.load(ids.subList(from, Math.min(from + PAGE, ids.size())))) {
                    PublishState state = publish(candidate);
                    waiting += state == PublishState.WAITING ? 1 : 0;
                    if (state != candidate.state() && writer != null) {
                        states.put(candidate.reportId(), state);
                    }
                }
                store.mark(states);
            }
        } catch (TrackerException noValues) {
            halt = noValues.halt();
        }
        halt = context.stop().raised() ? StopSignal.HALT : health.haltAtEnd().orElse(halt);
        long changed = tried.stream().filter(id -> !failed.contains(id)).count();
        return new PublishSummary(changed, waiting, failed.size(), observer.reviews(), missing, halt);
    }

    /** After a halt it asks the tracker nothing more, and still counts what waits. */
    private PublishState publish(PublishCandidate candidate) {
        PublishPlan estimate = context.task()
                .ruleFor(candidate, trackerOf(candidate), store)
                .estimate(recordOf(candidate), clock.instant());
        estimate.missing().forEach(value -> missing.merge(value, 1L, Long::sum));
        boolean stopped = health.halt().isPresent() || context.stop().raised();
        boolean ours = !candidate.recorded().publications().isEmpty();
        if (stopped || !(ours || context.request().writes())) {
            return estimate.state();
        }
        boolean reviewed = !candidate.reviewedAt().isEmpty() || candidate.undoneAt() != null;
        if (estimate.needsLook(mayChangeMore(), ours || reviewed)) {
            return visit(candidate);
        }
        if (writer != null) {
            observer.store(candidate, candidate.recorded().issue(), estimate);
        }
        return estimate.state();
    }

    /** Looks, and writes. After any failure it looks again, since the write may have arrived or the issue changed. */
    private PublishState visit(PublishCandidate first) {
        Tracker tracker = trackerOf(first);
        boolean mayChange = mayChangeMore();
        Instant giveUp = clock.instant().plus(context.policy().patience());
        try {
            for (int failures = 0; ; ) {
                Optional<IssueDetails> seen = look(tracker, reload(first));
                if (seen.isEmpty()) {
                    return gone(first);
                }
                PublishPlan plan =
                        writer == null ? ledger.rehearse(() -> plan(first, seen.get())) : plan(first, seen.get());
                if (plan.writes().isEmpty() && tried.contains(first.reportId())) {
                    health.succeeded();
                }
                if (plan.writes().isEmpty() || !mayChange) {
                    return plan.state();
                }
                if (!tracker.access().mayWrite()) {
                    health.haltFor(tracker.access().account() + " may not label the issues of " + tracker.url() + ".");
                    return plan.state();
                }
                tried.add(first.reportId());
                if (writer == null) {
                    plan.writes().forEach(write -> context.listener().published(first.key(), write));
                    return PublishState.PUBLISHED;
                }
                TrackerException failure =
                        writer.write(tracker, first, seen.get().issue(), plan).orElse(null);
                if (failure == null) {
                    health.succeeded();
                    return plan.givenUp().isEmpty() ? PublishState.PUBLISHED : PublishState.FAILED;
                }
                FailureKind kind = failure.kind();
                if (!kind.retryable()) {
                    fail(first, failure); // The next plan leaves that write out.
                } else if (kind.unanswered() && ++failures < context.policy().tries()) {
                    clock.sleep(Backoff.after(failures, clock.jitter()));
                } else if (kind != FailureKind.RATE_LIMITED || clock.instant().isAfter(giveUp)) {
                    throw failure;
                }
            }
        } catch (TrackerException e) {
            return fail(first, e);
        }
    }

    private Optional<IssueDetails> look(Tracker tracker, PublishCandidate candidate) {
        Duration wait = candidate.recorded().waitBeforeLook(clock.instant());
        if (writer != null && !wait.isZero()) {
            clock.sleep(wait);
        }
        return tracker.look(candidate.recorded().issue().id());
    }

    /** A person's value changes the ticket, and so perhaps the comment or another label. */
    private PublishPlan plan(PublishCandidate stale, IssueDetails seen) {
        Tracker tracker = trackerOf(stale);
        for (boolean first = true; ; first = false) {
            PublishCandidate candidate = reload(stale);
            PublishPlan plan = context.task()
                    .ruleFor(candidate, tracker, store)
                    .plan(recordOf(candidate), seen, tracker.access().account(), clock.instant());
            observer.store(candidate, seen.issue(), plan);
            if (!first || plan.reviews().isEmpty()) {
                return plan;
            }
        }
    }

    private PublishState gone(PublishCandidate candidate) {
        context.listener().note(candidate.key() + " was deleted, moved or hidden, so it is not published.");
        if (writer != null) {
            store.unlink(candidate.reportId());
        }
        tried.remove(candidate.reportId());
        return PublishState.NONE;
    }

    private PublishState fail(PublishCandidate candidate, TrackerException failure) {
        health.failed(failure.kind(), failure.reason());
        if (failure.kind().verdict() == FailureKind.Verdict.FREE) {
            tried.remove(candidate.reportId());
            return PublishState.WAITING;
        }
        failed.add(candidate.reportId());
        context.listener().note(candidate.key() + ": " + failure.reason());
        return PublishState.FAILED;
    }

    private boolean mayChangeMore() {
        return tried.size() < context.request().maxWrites();
    }

    private IssueRecord recordOf(PublishCandidate candidate) {
        return context.request().filter().namesReports()
                ? candidate.recorded().withoutFailuresBefore(start)
                : candidate.recorded();
    }

    /** A review may be made at any time. */
    private PublishCandidate reload(PublishCandidate candidate) {
        return store.load(List.of(candidate.reportId())).get(0);
    }

    private Tracker trackerOf(PublishCandidate candidate) {
        return Objects.requireNonNull(
                context.trackers().get(candidate.recorded().issue().project()));
    }
}
