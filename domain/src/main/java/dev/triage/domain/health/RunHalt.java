package dev.triage.domain.health;

import dev.triage.domain.FailureKind;
import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Remedy;
import dev.triage.domain.Resolved;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Why a run ends before its work does. It fails no report. The remedy is for a case that the cause alone does not
 * explain.
 */
public record RunHalt(Cause cause, String detail, @Nullable Remedy remedy) {
    public RunHalt(Cause cause, String detail) {
        this(cause, detail, null);
    }

    public enum Cause implements LowerCaseEnum {
        AUTH,
        BILLING,
        SETUP,
        BUDGET,
        OUTAGE,
        VALIDATION,
        /** A tracker refused the token, or could not be reached. */
        TRACKER,
        NO_WORKER,
        /** A worker died, failed or is stuck, perhaps with calls unrecorded. */
        LOST_WORKER,
        /** Somebody asked it to stop. */
        SIGNAL
    }

    public String headline() {
        return cause.label() + ": " + detail;
    }

    public static Optional<RunHalt> by(Resolved resolved) {
        if (resolved instanceof Resolved.Failure failure && failure.kind().verdict() == FailureKind.Verdict.HALT) {
            return Optional.of(new RunHalt(Cause.valueOf(failure.kind().name()), failure.reason()));
        }
        return Optional.empty();
    }
}
