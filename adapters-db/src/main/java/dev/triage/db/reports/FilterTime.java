package dev.triage.db.reports;

import java.time.Instant;
import java.util.List;

/**
 * The moment at which a filter is read, which says what an age counts back from and which run is the last. A retry that
 * goes on after a halt reads its filter as of its first try, and so picks the same reports.
 *
 * @param ownRuns the tries of that retry, whose attempts do not count. Empty for a query
 */
public record FilterTime(Instant now, List<Long> ownRuns) {
    public static FilterTime at(Instant now) {
        return new FilterTime(now, List.of());
    }
}
