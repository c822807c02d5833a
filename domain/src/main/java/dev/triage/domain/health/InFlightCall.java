package dev.triage.domain.health;

import dev.triage.domain.RateLimits;
import dev.triage.domain.cost.CallSize;
import java.time.Instant;
import java.util.Map;

/**
 * A call that has started.
 *
 * @param charged what the pace took from each rate limit for it
 */
public record InFlightCall(CallSize size, Instant startedAt, boolean probe, Map<RateLimits.Resource, Double> charged) {}
