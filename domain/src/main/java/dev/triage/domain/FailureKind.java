package dev.triage.domain;

/** Every way in which a call can fail. Code decides by kind, never by the text of a message. */
public enum FailureKind implements LowerCaseEnum {
    NO_OUTPUT(Verdict.RETRYABLE),
    NO_RESULT(Verdict.RETRYABLE),
    RETRACTED(Verdict.RETRYABLE),
    TRUNCATED(Verdict.RETRYABLE),
    TIMEOUT(Verdict.RETRYABLE),
    UNAVAILABLE(Verdict.RETRYABLE),
    UNKNOWN(Verdict.RETRYABLE),
    RATE_LIMITED(Verdict.FREE),
    EXPIRED(Verdict.FREE),
    INTERRUPTED(Verdict.FREE),
    SCHEMA_MISMATCH(Verdict.PERMANENT),
    INVALID_OUTPUT(Verdict.PERMANENT),
    REFUSED(Verdict.PERMANENT),
    LIMIT_REACHED(Verdict.PERMANENT),
    TOO_LARGE(Verdict.PERMANENT),
    REJECTED(Verdict.PERMANENT),
    AUTH(Verdict.HALT),
    BILLING(Verdict.HALT),
    SETUP(Verdict.HALT);

    public enum Verdict {
        /** Another try can help, a limited number of times. */
        RETRYABLE,
        /** Another try can help, and this one counts toward no limit. */
        FREE,
        /** The same request would fail again. */
        PERMANENT,
        /** Every report would fail alike, so the run stops and the report is not charged. */
        HALT
    }

    private final Verdict verdict;

    FailureKind(Verdict verdict) {
        this.verdict = verdict;
    }

    public Verdict verdict() {
        return verdict;
    }

    public boolean retryable() {
        return verdict != Verdict.PERMANENT;
    }

    /** Nothing that we understand came back, so the fault may be the service's and not the report's. */
    public boolean unanswered() {
        return this == UNAVAILABLE || this == TIMEOUT || this == NO_RESULT || this == UNKNOWN;
    }

    /** The service took the request and dealt with it, whatever came of that. */
    public boolean served() {
        return !unanswered() && verdict != Verdict.FREE && verdict != Verdict.HALT;
    }

    /** The value did not fit the schema, so another task may cure it. */
    public boolean failedValidation() {
        return this == SCHEMA_MISMATCH || this == INVALID_OUTPUT;
    }
}
