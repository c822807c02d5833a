package dev.triage.app.job.distributed;

import dev.triage.domain.cost.Price;
import dev.triage.domain.retry.RetryPolicy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the manager decides for every worker. The key, the executable and the window are each worker's own.
 *
 * @param budget null for no limit
 */
public record Plan(
        String backend,
        String model,
        Duration timeout,
        RetryPolicy policy,
        @Nullable Price price,
        @Nullable BigDecimal budget) {
    private static final MathContext NEVER_UP = new MathContext(12, RoundingMode.DOWN);

    Plan shareOf(int partitions) {
        BigDecimal share = budget == null ? null : budget.divide(BigDecimal.valueOf(partitions), NEVER_UP);
        return new Plan(backend, model, timeout, policy, price, share);
    }
}
