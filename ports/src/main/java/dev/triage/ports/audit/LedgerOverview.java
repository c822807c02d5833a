package dev.triage.ports.audit;

import dev.triage.domain.FailureKind;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.retry.ReportState;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The whole ledger in numbers.
 *
 * @param states has every state
 * @param failures the reports that a failure has left retryable or failed, most frequent first
 * @param stale tickets from an earlier task
 * @param issues those of the reports that were read from a tracker, by where publishing has left them
 * @param cost of every call whose cost is known, probes included
 */
public record LedgerOverview(
        Map<ReportState, Long> states,
        List<FailureCount> failures,
        long stale,
        BigDecimal cost,
        long unknownCosts,
        Map<PublishState, Long> issues) {

    public record FailureCount(ReportState state, FailureKind kind, long reports, long open) {}

    /** Null if no cost is known, though calls were made: zero would say that they were free. */
    public @Nullable BigDecimal costIfKnown() {
        return cost.signum() == 0 && unknownCosts > 0 ? null : cost;
    }

    public long count(ReportState state) {
        return states.getOrDefault(state, 0L);
    }

    /** The failed or the retryable reports that are not closed in their tracker. */
    public long open(ReportState state) {
        return count(state)
                - failures.stream()
                        .filter(it -> it.state() == state)
                        .mapToLong(it -> it.reports() - it.open())
                        .sum();
    }

    public long reports() {
        return states.values().stream().mapToLong(Long::longValue).sum();
    }
}
