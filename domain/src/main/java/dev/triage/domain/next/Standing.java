package dev.triage.domain.next;

import dev.triage.domain.FailureKind;
import dev.triage.domain.Ticket;
import org.jspecify.annotations.Nullable;

/** Where a report stands: with a ticket if it is resolved, and otherwise with its last failure, if there was one. */
public record Standing(
        String key,
        State state,
        @Nullable Ticket ticket,
        @Nullable FailureKind kind,
        @Nullable String reason) {

    public static Standing resolved(String key, Ticket ticket) {
        return new Standing(key, State.RESOLVED, ticket, null, null);
    }
}
