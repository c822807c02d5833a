package dev.triage.ports.audit;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.health.RunOutcome;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run, with the reports that it worked on counted by where it left them.
 *
 * @param unrecordedAtMost the calls that a lost run, or a dead worker, may have paid for and not stored
 */
public record RunEntry(
        long id,
        String command,
        Instant startedAt,
        @Nullable Instant endedAt,
        RunOutcome outcome,
        long resolved,
        long retryable,
        long failed,
        long attempts,
        @Nullable BigDecimal cost,
        long unrecordedAtMost,
        @Nullable String message) {
    /** An import only reads, and publishing or a trial changes no report, so none has outcomes to show. */
    public boolean triages() {
        return !command.equals("import") && !command.equals("publish") && !isTrial();
    }

    /** Its end, or its start if it has none. */
    public Instant lastSeenAt() {
        return endedAt != null ? endedAt : startedAt;
    }

    public RunHalt.@Nullable Cause haltCause() {
        return haltCauseIn(message);
    }

    /** A run's stored message starts with the cause, if it halted. */
    public static RunHalt.@Nullable Cause haltCauseIn(@Nullable String message) {
        return Stream.of(RunHalt.Cause.values())
                .filter(cause -> message != null && message.startsWith(cause.label() + ":"))
                .findAny()
                .orElse(null);
    }

    public boolean isTrial() {
        return command.equals("trial");
    }
}
