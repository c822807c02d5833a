package dev.triage.domain.retry;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.Ticket;
import org.jspecify.annotations.Nullable;

/**
 * A report's state, with what put it there.
 *
 * @param result its ticket if it is resolved, and otherwise its last failure, if there was one
 */
public record ReportStatus(
        String key, ReportState state, @Nullable Resolved result) {
    public static ReportStatus resolved(String key, Ticket ticket) {
        return new ReportStatus(key, ReportState.RESOLVED, new Resolved.Ok(ticket));
    }

    public @Nullable Ticket ticket() {
        return result instanceof Resolved.Ok ok ? ok.value() : null;
    }

    public @Nullable FailureKind kind() {
        return result instanceof Resolved.Failure failure ? failure.kind() : null;
    }

    public @Nullable String reason() {
        return result instanceof Resolved.Failure failure ? failure.reason() : null;
    }
}
