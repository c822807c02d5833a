package dev.triage.ports.out;

import dev.triage.domain.FailureKind;
import dev.triage.domain.health.RunHalt;

/** A request to a tracker failed. The message is one line for the user, and holds no token. */
public final class TrackerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final FailureKind kind;
    private final int status;

    /** The status is HTTP's, or 0 if there was no answer. */
    public TrackerException(FailureKind kind, int status, String message) {
        super(message);
        this.kind = kind;
        this.status = status;
    }

    public FailureKind kind() {
        return kind;
    }

    public int status() {
        return status;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public RunHalt halt() {
        return new RunHalt(kind == FailureKind.INTERRUPTED ? RunHalt.Cause.SIGNAL : RunHalt.Cause.TRACKER, reason());
    }
}
