package dev.triage.ports.audit;

import dev.triage.domain.retry.ReportStatus;

/**
 * As much of a report as it takes to count and rank it.
 *
 * @param lastRun that of the last attempt at its text, or zero
 */
public record ReportBrief(long id, ReportStatus status, boolean closed, boolean reviewed, long lastRun) {
    public ReportGroup group() {
        return ReportGroup.of(status, closed, reviewed);
    }
}
