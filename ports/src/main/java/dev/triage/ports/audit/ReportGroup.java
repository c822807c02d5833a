package dev.triage.ports.audit;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.retry.ReportStatus;

/** Reports by the attention that they need, most urgent first. A closed report needs none. */
public enum ReportGroup implements LowerCaseEnum {
    /** The ticket says that it needs a human, and nobody has reviewed it. */
    HUMAN,
    FAILED,
    RETRYABLE,
    RESOLVED,
    REVIEWED,
    /** Pending or submitted. */
    WAITING,
    SKIPPED,
    CLOSED;

    public static final String NEEDS_HUMAN = "needs_human";

    public static ReportGroup of(ReportStatus status, boolean closed, boolean reviewed) {
        if (closed) {
            return CLOSED;
        }
        return switch (status.state()) {
            case RESOLVED ->
                reviewed ? REVIEWED : requireNonNull(status.ticket()).has(NEEDS_HUMAN, "true") ? HUMAN : RESOLVED;
            case FAILED -> FAILED;
            case RETRYABLE -> RETRYABLE;
            case PENDING, SUBMITTED -> WAITING;
            case SKIPPED -> SKIPPED;
        };
    }

    /** No later run will deal with these. */
    public boolean needsAPerson() {
        return this == HUMAN || this == FAILED;
    }
}
