package dev.triage.app.job.simulation;

import dev.triage.domain.RateLimits;
import java.time.Duration;
import java.util.Map;
import java.util.SplittableRandom;

/** A fault that hits every call for a part of a night, and the rate limit that the headers state. */
record ApiConditions(ApiBehavior fault, Duration from, Duration until, RateLimits limits) {
    private static final Duration ALL_NIGHT = Duration.ofDays(1);
    static final ApiConditions CALM = new ApiConditions(null, Duration.ZERO, Duration.ZERO, RateLimits.NONE);

    /** A fault that outlasted one night tends to fill the next. */
    ApiConditions next(SplittableRandom random) {
        if (until.equals(ALL_NIGHT) && random.nextInt(3) > 0) {
            return new ApiConditions(fault, Duration.ZERO, ALL_NIGHT, limits);
        }
        RateLimits stated = random.nextInt(4) > 0
                ? RateLimits.NONE
                : new RateLimits(
                        Map.of(RateLimits.Resource.REQUESTS, new RateLimits.Limit(random.nextInt(30, 600), 1)),
                        Duration.ofSeconds(random.nextInt(40)));
        if (random.nextInt(3) > 0) {
            return new ApiConditions(null, Duration.ZERO, Duration.ZERO, stated);
        }
        Duration start = Duration.ofMillis(random.nextBoolean() ? 0 : random.nextInt(2_000));
        return new ApiConditions(
                ApiBehavior.OF_THE_SERVICE.get(random.nextInt(ApiBehavior.OF_THE_SERVICE.size())),
                start,
                random.nextBoolean() ? ALL_NIGHT : start.plusMillis(random.nextInt(15_000)),
                stated);
    }

    boolean strikes(Duration intoTheNight) {
        return intoTheNight.compareTo(from) >= 0 && intoTheNight.compareTo(until) < 0;
    }
}
