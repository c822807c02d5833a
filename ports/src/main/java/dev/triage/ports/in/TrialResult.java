package dev.triage.ports.in;

import dev.triage.domain.eval.Evaluation;
import dev.triage.domain.eval.TrialComparison;
import dev.triage.domain.health.RunHalt;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** How a trial went. */
public sealed interface TrialResult {
    /**
     * The variants side by side.
     *
     * @param reused answers that were stored already, and cost nothing
     * @param cost of this trial's own calls, or null when it is unknown
     * @param halt why answers are missing, if any are
     */
    record Compared(
            long runId,
            TrialComparison comparison,
            long reused,
            @Nullable BigDecimal cost,
            @Nullable RunHalt halt) implements TrialResult {}

    /** Nothing was sent, because the sample's labels have a {@linkplain Evaluation#flaw flaw}. */
    record UnusableLabels(Evaluation evaluation) implements TrialResult {}
}
