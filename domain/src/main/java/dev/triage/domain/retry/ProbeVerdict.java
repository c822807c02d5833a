package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.TokenUsage;
import org.jspecify.annotations.Nullable;

/** What the probe tells about a failure: is it this report, or everything? */
public final class ProbeVerdict {
    private ProbeVerdict() {}

    /** The probe is a small, known good report, so to reject it or to find it too large is a fault of the set-up. */
    public static Resolved read(Resolved probe) {
        return probe instanceof Failure failure && (probe.is(FailureKind.REJECTED) || probe.is(FailureKind.TOO_LARGE))
                ? new Failure(
                        FailureKind.SETUP, "even a built-in report is rejected: " + failure.reason(), failure.errors())
                : probe;
    }

    /** Whether the request was turned away in a manner that may meet every request alike. */
    static boolean inDoubt(Attempt attempt) {
        TokenUsage usage = attempt.reply().usage();
        return attempt.resolved().is(FailureKind.REJECTED)
                || (attempt.resolved().is(FailureKind.TOO_LARGE) && (usage == null || usage.outputTokens() == 0));
    }

    /** Whether the probe was served, and did not fail as the report did. Only then is the report to blame. */
    static boolean faresBetter(@Nullable Resolved probe, Failure report) {
        return probe != null && read(probe).served() && !probe.is(report.kind());
    }

    /** An unexplained 400 or a 413 is the report's fault only once the probe is accepted. */
    static Resolved reconsider(Attempt attempt, @Nullable Resolved probe) {
        Resolved resolved = attempt.resolved();
        if (!(resolved instanceof Failure failure) || !inDoubt(attempt) || faresBetter(probe, failure)) {
            return resolved;
        }
        return probe != null && read(probe).is(FailureKind.SETUP)
                ? new Failure(FailureKind.SETUP, failure.reason(), failure.errors())
                : new Failure(FailureKind.UNKNOWN, failure.reason() + " (no probe could tell why)", failure.errors());
    }
}
