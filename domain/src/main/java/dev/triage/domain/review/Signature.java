package dev.triage.domain.review;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Who decided something, when and why. The time is cut to what a ledger can store. */
public record Signature(String actor, Instant at, @Nullable String note) {
    public Signature {
        at = at.truncatedTo(ChronoUnit.MICROS);
    }
}
