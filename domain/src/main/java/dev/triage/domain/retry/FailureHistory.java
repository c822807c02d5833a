package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Request;
import dev.triage.domain.Request.Correction;
import dev.triage.domain.Resolved;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A report's failed attempts since it was last revised or reopened, oldest first.
 *
 * @param correction the last value that failed validation, with the validator's messages
 * @param outages those that may explain some of the failures
 */
public record FailureHistory(
        List<FailedAttempt> failures, @Nullable Correction correction, Set<Outage> outages) {
    public static final FailureHistory NONE = new FailureHistory(List.of(), null, Set.of());

    public record FailedAttempt(long runId, Instant startedAt, FailureKind kind) {}

    public FailureHistory and(Attempt attempt) {
        if (!(attempt.resolved() instanceof Resolved.Failure failure)) {
            return this;
        }
        String value = attempt.reply().response().rawOutput();
        return and(new FailedAttempt(attempt.runId(), attempt.startedAt(), failure.kind()), value, failure.errors());
    }

    public FailureHistory and(FailedAttempt failed, @Nullable String value, List<String> errors) {
        boolean correctable = failed.kind() == FailureKind.INVALID_OUTPUT;
        return new FailureHistory(
                Stream.concat(failures.stream(), Stream.of(failed)).toList(),
                correctable && value != null ? new Correction(value, errors) : correction,
                outages);
    }

    public FailureHistory knowing(Collection<Outage> more) {
        return new FailureHistory(
                failures,
                correction,
                Stream.concat(outages.stream(), more.stream()).collect(Collectors.toSet()));
    }

    /** Whether the failure counts toward the limits on tries and attempts. */
    public boolean counts(FailedAttempt failed) {
        return failed.kind().verdict() == FailureKind.Verdict.RETRYABLE && !isFree(failed);
    }

    boolean lastIsFree() {
        return isFree(failures.get(failures.size() - 1));
    }

    private boolean isFree(FailedAttempt failed) {
        return failed.kind().verdict() == FailureKind.Verdict.FREE
                || outages.stream().anyMatch(outage -> outage.explains(failed));
    }

    public long count(Predicate<FailedAttempt> which) {
        return failures.stream().filter(which).count();
    }

    /** Doubles with each answer that was cut off. */
    int tokenCap() {
        int cap = Request.FIRST_TOKEN_CAP;
        for (FailedAttempt failed : failures) {
            if (failed.kind() == FailureKind.TRUNCATED) {
                cap = Math.min(2 * cap, Request.LAST_TOKEN_CAP);
            }
        }
        return cap;
    }

    /** This run's latest failures, for as long as they were all free. */
    List<FailedAttempt> freeStreak(long runId) {
        int from = failures.size();
        while (from > 0 && failures.get(from - 1).runId() == runId && isFree(failures.get(from - 1))) {
            from--;
        }
        return failures.subList(from, failures.size());
    }
}
