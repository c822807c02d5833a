package dev.triage.domain.publish;

import dev.triage.domain.FailureKind;
import dev.triage.domain.health.RunHalt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a fault of one issue, which is passed over, from a fault of the token or the tracker, which halts publishing. */
public final class PublishHealth {
    private static final int IN_A_ROW = 3;

    private int streak;
    private boolean anySuccess;
    private @Nullable RunHalt lastFault;
    private @Nullable RunHalt halt;

    public void succeeded() {
        streak = 0;
        anySuccess = true;
    }

    /** The failure that an issue was left with, after its tries. */
    public void failed(FailureKind kind, String reason) {
        if (kind.retryable()) {
            lastFault = new RunHalt(RunHalt.Cause.TRACKER, reason);
            if (++streak >= IN_A_ROW || kind == FailureKind.RATE_LIMITED) {
                halt = lastFault;
            }
        }
    }

    public void haltFor(String reason) {
        halt = new RunHalt(RunHalt.Cause.TRACKER, reason);
    }

    public Optional<RunHalt> halt() {
        return Optional.ofNullable(halt);
    }

    /** A night with too few issues for a streak has halted too, if none of them could be written. */
    public Optional<RunHalt> haltAtEnd() {
        return Optional.ofNullable(halt != null || anySuccess ? halt : lastFault);
    }
}
