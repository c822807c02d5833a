package dev.triage.domain;

import java.util.List;

/** What one call came to: a validated value, or a reason with a verdict on trying again. */
public sealed interface Resolved {
    record Ok(Ticket value) implements Resolved {}

    /** A failed call. The reason is one line; the errors are the evidence, whole and in order. */
    record Failure(FailureKind kind, String reason, List<String> errors) implements Resolved {
        public Failure {
            errors = List.copyOf(errors);
        }

        public boolean retryable() {
            return kind.retryable();
        }
    }

    default boolean is(FailureKind kind) {
        return this instanceof Failure failure && failure.kind() == kind;
    }

    default boolean unanswered() {
        return this instanceof Failure failure && failure.kind().unanswered();
    }

    /** Whether the service took the request and dealt with it. */
    default boolean served() {
        return !(this instanceof Failure failure) || failure.kind().served();
    }
}
