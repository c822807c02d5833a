package dev.triage.ports.audit;

import dev.triage.domain.Ticket;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.retry.ReportStatus;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A report with its current text.
 *
 * @param model that gave its last ticket
 * @param attempts and {@code cost} cover all its revisions
 * @param labels what people decided about it, such as its priority
 * @param facts its status in its tracker, its creation time, and whether it is closed or confidential
 */
public record ReportEntry(
        long id,
        ReportStatus status,
        String title,
        @Nullable String url,
        String origin,
        int revision,
        boolean stale,
        @Nullable String model,
        long attempts,
        @Nullable BigDecimal cost,
        Map<String, String> labels,
        TrackerFacts facts,
        @Nullable ReviewEntry review) {
    /**
     * What a review has made of the report's ticket.
     *
     * @param answer the model's own
     * @param seen the ticket as the last reviewer left it
     * @param holds false once a later answer has changed a choice or a flag
     */
    public record ReviewEntry(Ticket answer, Ticket seen, boolean holds) {}

    public boolean reviewed() {
        return review != null && review.holds() && status.ticket() != null;
    }

    /** With the model's own answer in place of the ticket. */
    public ReportStatus unreviewedStatus() {
        return review == null || status.ticket() == null
                ? status
                : ReportStatus.resolved(status.key(), review.answer());
    }
}
