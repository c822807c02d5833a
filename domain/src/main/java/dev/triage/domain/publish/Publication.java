package dev.triage.domain.publish;

import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.IssueWrite;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A write as the ledger records it, from just before it is sent.
 *
 * @param id rises with each write
 * @param author the account that the token belongs to
 * @param ok null until the tracker's answer, or a later look at the issue, tells whether it took effect
 * @param kind how it failed, or how its answer was lost
 */
public record Publication(
        long id,
        IssueWrite write,
        String author,
        Instant at,
        @Nullable Boolean ok,
        @Nullable FailureKind kind) {

    public boolean done() {
        return Boolean.TRUE.equals(ok);
    }

    public boolean inDoubt() {
        return ok == null;
    }

    /** A write that got no answer may still have arrived. */
    public Publication failed(FailureKind failure) {
        return new Publication(id, write, author, at, failure.unanswered() ? null : Boolean.FALSE, failure);
    }

    /** A write that did not arrive and has no failure on record was cut short by a crash. */
    public Publication settled(boolean arrived) {
        FailureKind failure = kind == null ? FailureKind.INTERRUPTED : kind;
        return new Publication(id, write, author, at, arrived, arrived ? null : failure);
    }
}
