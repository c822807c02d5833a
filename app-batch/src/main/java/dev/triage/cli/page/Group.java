package dev.triage.cli.page;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.LowerCaseEnum;
import dev.triage.domain.Ticket;
import dev.triage.domain.retry.ReportStatus;

/** The parts of the table, in order. */
enum Group implements LowerCaseEnum {
    HUMAN("Needs a human", 6),
    FAILED("Failed", 2),
    RETRYABLE("Retryable", 1),
    RESOLVED("Ticket ready", 2),
    WAITING("Waiting", 1);

    final String title;

    /** Its rows in each round of filling a table that cannot hold everything. */
    final int share;

    Group(String title, int share) {
        this.title = title;
        this.share = share;
    }

    static Group of(Ticket ticket) {
        return "true".equals(ticket.fields().get(TicketFields.NEEDS_HUMAN)) ? HUMAN : RESOLVED;
    }

    static Group of(ReportStatus standing) {
        return switch (standing.state()) {
            case RESOLVED -> of(requireNonNull(standing.ticket()));
            case FAILED -> FAILED;
            case RETRYABLE -> RETRYABLE;
            case PENDING, SUBMITTED -> WAITING;
        };
    }
}
