package dev.triage.ports.audit;

import dev.triage.domain.retry.ReportState;

/**
 * So many attempts of a run left their reports in a state, until those were tried again. Calls that halted a run do not count.
 *
 * @param nextRunId of their next attempts, which may be the same run, or zero if there were none
 */
public record RunOutcomeCount(long runId, long nextRunId, ReportState state, long attempts) {}
