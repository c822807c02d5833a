package dev.triage.domain.eval;

import dev.triage.domain.FailureKind;
import dev.triage.domain.retry.ReportState;
import dev.triage.domain.retry.ReportStatus;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a variant has made of a report, in this trial or an earlier one.
 *
 * @param cost of all the calls that it took, or null when that is unknown
 */
public record TrialAnswer(ReportStatus status, @Nullable BigDecimal cost) {
    public static TrialAnswer notTried(String key) {
        return new TrialAnswer(new ReportStatus(key, ReportState.PENDING, null), null);
    }

    /** A ticket is final, and so is a failure that no retry can help. */
    public boolean isFinal() {
        FailureKind kind = status.kind();
        return status.ticket() != null || (status.state() == ReportState.FAILED && kind != null && !kind.retryable());
    }
}
