package dev.triage.domain.health;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a run should do right now. */
public sealed interface NextCallAction {
    /** Make the next call. */
    record GoOn() implements NextCallAction {}

    /** Make no call until one ends, or until the given time. */
    record Wait(ThrottleReason throttle, @Nullable Instant until) implements NextCallAction {}

    /** Pass over the next report: even the whole budget would not cover it. */
    record Skip() implements NextCallAction {}

    record SendProbe() implements NextCallAction {}

    /** Make no more calls, and save those in flight. */
    record Stop(RunHalt halt) implements NextCallAction {}

    /** What limits the run. */
    enum ThrottleReason {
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
