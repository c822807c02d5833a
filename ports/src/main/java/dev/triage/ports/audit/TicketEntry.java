package dev.triage.ports.audit;

import dev.triage.domain.Ticket;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A ticket to hand on.
 *
 * @param replaces whether an earlier export gave a ticket for the same report
 * @param report reads the report itself, for as long as the stream of tickets lasts
 */
public record TicketEntry(
        ExportMark mark,
        String key,
        @Nullable String url,
        Ticket ticket,
        boolean replaces,
        Supplier<ReportEntry> report) {

    /** Tells this ticket from the report's others. */
    public record ExportMark(long reportId, long attemptId, long reviewDigest) {}
}
