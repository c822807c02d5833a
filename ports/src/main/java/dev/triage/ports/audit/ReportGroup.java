package dev.triage.ports.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;

/** Reports by the attention that they need, most urgent first. */
public enum ReportGroup implements LowerCaseEnum {
    /** The ticket says that it needs a human. */
    HUMAN,
    FAILED,
    RETRYABLE,
    RESOLVED,
    /** Pending, submitted or skipped. */
    WAITING;

    public static final String NEEDS_HUMAN = "needs_human";

    public static ReportGroup of(Ticket ticket) {
        return "true".equals(ticket.fields().get(NEEDS_HUMAN)) ? HUMAN : RESOLVED;
    }

    public static ReportGroup of(ReportStatus status) {
        return switch (status.state()) {
            case RESOLVED -> of(requireNonNull(status.ticket()));
            case FAILED -> FAILED;
            case RETRYABLE -> RETRYABLE;
            case PENDING, SUBMITTED, SKIPPED -> WAITING;
        };
    }
}
