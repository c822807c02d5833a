package dev.triage.ports.audit;

import dev.triage.domain.FailureKind;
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
 * @param cost of every call whose cost is known, probes included
 */
public record LedgerOverview(
        Map<ReportState, Long> states, List<FailureCount> failures, long stale, BigDecimal cost, long unknownCosts) {

    public record FailureCount(ReportState state, FailureKind kind, long reports) {}

    /** Null if no cost is known, though calls were made: zero would say that they were free. */
    public @Nullable BigDecimal costIfKnown() {
        return cost.signum() == 0 && unknownCosts > 0 ? null : cost;
    }

    public long count(ReportState state) {
        return states.getOrDefault(state, 0L);
    }

    public long reports() {
        return states.values().stream().mapToLong(Long::longValue).sum();
    }
}
