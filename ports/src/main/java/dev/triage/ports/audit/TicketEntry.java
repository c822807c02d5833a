package dev.triage.ports.audit;

import dev.triage.domain.Ticket;
import org.jspecify.annotations.Nullable;

/**
 * A ticket to hand on.
 *
 * @param replaces whether an earlier export gave a ticket for the same report
 */
public record TicketEntry(
        ExportMark mark, String key, @Nullable String url, Ticket ticket, boolean replaces) {

    /** Tells this ticket from the report's others. */
    public record ExportMark(long reportId, long attemptId) {}
}
