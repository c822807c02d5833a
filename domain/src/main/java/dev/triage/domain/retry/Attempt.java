package dev.triage.domain.retry;

import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One call to a backend, and one row of the ledger.
 *
 * @param cost in US dollars, or null when it is unknown
 */
public record Attempt(
        AttemptSetup run,
        Instant startedAt,
        Instant endedAt,
        Reply reply,
        Resolved resolved,
        @Nullable BigDecimal cost) {

    public long runId() {
        return run.id();
    }

    Attempt resolvedAs(Resolved other) {
        return new Attempt(run, startedAt, endedAt, reply, other, cost);
    }
}
