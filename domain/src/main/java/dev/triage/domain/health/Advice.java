package dev.triage.domain.health;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a run should do right now. */
public sealed interface Advice {
    /** Make the next call. */
    record GoOn() implements Advice {}

    /** Make no call until one ends, or until the given time. */
    record Wait(Brake brake, @Nullable Instant until) implements Advice {}

    /** Pass over the next report: even the whole budget would not cover it. */
    record Skip() implements Advice {}

    record SendProbe() implements Advice {}

    /** Make no more calls, and save those in flight. */
    record Stop(Halt halt) implements Advice {}

    /** What limits the run. */
    enum Brake {
        LAST_CALLS,
        WINDOW,
        REQUEST_LIMIT,
        INPUT_TOKEN_LIMIT,
        OUTPUT_TOKEN_LIMIT,
        RETRY_AFTER,
        BUDGET,
        OUTAGE,
        /** The calls are made elsewhere. */
        WORKERS
    }
}
