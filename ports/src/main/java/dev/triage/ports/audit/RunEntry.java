package dev.triage.ports.audit;

import dev.triage.domain.health.RunOutcome;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A run, with the reports that it worked on counted by where it left them.
 *
 * @param unrecordedAtMost the calls that a lost run may have paid for and not stored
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
    /** An import only reads, and a trial changes no report, so neither has outcomes to show. */
    public boolean triages() {
        return !command.equals("import") && !isTrial();
    }

    public boolean isTrial() {
        return command.equals("trial");
    }
}
