package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.PromptContext;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import java.util.List;

/**
 * A report that needs a call, with all that decides which one.
 *
 * @param round how often this revision was reopened; an answer from an earlier round changes nothing
 */
public record DueReport(
        long reportId,
        long revisionId,
        int round,
        String key,
        ReportText text,
        FailureHistory history,
        PromptContext context) {

    public DueReport(long reportId, long revisionId, int round, String key, ReportText text, FailureHistory history) {
        this(reportId, revisionId, round, key, text, history, PromptContext.NONE);
    }

    public DueReport showing(PromptContext others) {
        return new DueReport(reportId, revisionId, round, key, text, history, others);
    }

    public Request request() {
        return new Request(text, history.tokenCap(), history.correction(), context);
    }

    public AttemptPurpose purpose() {
        List<FailureHistory.FailedAttempt> failures = history.failures();
        if (failures.isEmpty()) {
            return round == 0 ? AttemptPurpose.FIRST : AttemptPurpose.REOPENED;
        }
        return failures.get(failures.size() - 1).kind() == FailureKind.INVALID_OUTPUT
                ? AttemptPurpose.CORRECTION
                : AttemptPurpose.RETRY;
    }

    public DueReport after(Attempt attempt) {
        return new DueReport(reportId, revisionId, round, key, text, history.and(attempt), context);
    }

    DueReport knowing(List<Outage> outages) {
        return outages.isEmpty()
                ? this
                : new DueReport(reportId, revisionId, round, key, text, history.knowing(outages), context);
    }
}
