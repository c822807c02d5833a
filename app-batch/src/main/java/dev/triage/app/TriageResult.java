package dev.triage.app;

import dev.triage.domain.Resolved;
import dev.triage.domain.retry.ReportState;
import java.util.Optional;

/**
 * What became of one report.
 *
 * @param state {@code RESOLVED}, {@code RETRYABLE} if another run can help, or {@code FAILED}
 * @param resolved the validated value, or the last failure with its errors
 * @param ticket the value as the builder's ticket type, if there is one
 */
public record TriageResult<T>(String key, ReportState state, Resolved resolved, Optional<T> ticket) {}
