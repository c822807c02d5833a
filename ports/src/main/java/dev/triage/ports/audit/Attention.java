package dev.triage.ports.audit;

import java.util.List;

/**
 * What the last run brought that is open and needs a person: tickets that ask for a human and have no review, and reports
 * that have failed for good.
 *
 * @param runId the last run or retry, or zero
 * @param more whether counting stopped short of all of them
 * @param worst the first few, worst first, with their attempts but not their texts
 */
public record Attention(long runId, long reports, boolean more, List<ReportHistory> worst) {}
