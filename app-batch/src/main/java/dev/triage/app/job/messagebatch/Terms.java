package dev.triage.app.job.messagebatch;

import dev.triage.domain.cost.Price;
import dev.triage.domain.retry.RetryPolicy;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a run on batches was told.
 *
 * @param price that of a direct call, or null if the model has none
 * @param limit the budget in US dollars, or null for none
 */
public record Terms(
        Mode mode,
        String model,
        RetryPolicy policy,
        @Nullable Price price,
        @Nullable BigDecimal limit) {
    public enum Mode {
        /** Until nothing is due or open. */
        WAIT,
        /** Collect what has ended, send what is due, and leave. */
        NO_WAIT,
        /** Cancel what is open, collect it, and send nothing. */
        CANCEL,
        /** The same, and give up on the batches that cannot be cancelled. */
        ABANDON;

        boolean cancels() {
            return this == CANCEL || this == ABANDON;
        }
    }

    @Nullable
    Price batchPrice() {
        return price == null ? null : price.inBatch();
    }
}
