package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import org.jspecify.annotations.Nullable;

/** What the probe tells about a failure: is it this report, or everything? */
public final class ProbeVerdict {
    private ProbeVerdict() {}

    /** The probe is a known good report, so a 400 on it is a fault of the set-up. */
    public static Resolved read(Resolved probe) {
        return probe instanceof Failure failure && failure.kind() == FailureKind.REJECTED
                ? new Failure(
                        FailureKind.SETUP, "even a built-in report is rejected: " + failure.reason(), failure.errors())
                : probe;
    }

    /** Whether the probe was served, and did not fail as the report did. Only then is the report to blame. */
    static boolean faresBetter(@Nullable Resolved probe, Failure report) {
        return probe != null && read(probe).served() && !probe.is(report.kind());
    }

    /** An unexplained 400 is the report's fault only once the probe is accepted. */
    static Resolved reconsider(Resolved resolved, @Nullable Resolved probe) {
        if (!(resolved instanceof Failure failure)
                || failure.kind() != FailureKind.REJECTED
                || faresBetter(probe, failure)) {
            return resolved;
        }
        return probe != null && read(probe).is(FailureKind.SETUP)
                ? new Failure(FailureKind.SETUP, failure.reason(), failure.errors())
                : new Failure(FailureKind.UNKNOWN, failure.reason() + " (no probe could tell why)", failure.errors());
    }
}
