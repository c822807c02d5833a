package dev.triage.domain.intake;

import dev.triage.domain.retry.ReportState;

/** One text of a known report, and where it stands. */
public record KnownRevision(TextFingerprint fingerprint, ReportState state) {

    /** Only a due text is skipped, and only a skipped one comes back. */
    KnownRevision skippedIf(boolean skip) {
        if (skip && (state == ReportState.PENDING || state == ReportState.RETRYABLE)) {
            return new KnownRevision(fingerprint, ReportState.SKIPPED);
        }
        return !skip && state == ReportState.SKIPPED ? new KnownRevision(fingerprint, ReportState.PENDING) : this;
    }
}
