package dev.triage.ports.in;

import dev.triage.domain.messagebatch.OpenMessageBatch;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run would send. The costs are in US dollars, and null for a model with no price.
 *
 * @param mostCost before any retry
 * @param problems files or records that could not be read
 */
public record CostEstimate(
        long reports,
        long inputTokens,
        @Nullable BigDecimal typicalCost,
        @Nullable BigDecimal mostCost,
        long problems,
        List<OpenMessageBatch> openMessageBatches) {}
