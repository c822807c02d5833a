package dev.triage.domain.review;

import dev.triage.domain.Ticket;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How bad a ticket says that its report is. A schema does not tell which end of its scale is the worst, so the usual words do. */
public final class Severity {
    private static final List<String> FIELDS = List.of("severity", "priority");
    private static final List<String> MILDEST_FIRST = List.of(
            "trivial lowest p4 s4 low minor p3 s3 medium normal moderate p2 s2 high major p1 s1 highest urgent critical p0 s0 blocker"
                    .split(" "));

    private Severity() {}

    /** The ticket's word for it, or nothing. */
    public static String of(@Nullable Ticket ticket) {
        return ticket == null
                ? ""
                : FIELDS.stream()
                        .flatMap(field -> ticket.values(field).stream())
                        .findFirst()
                        .orElse("");
    }

    /** Higher is worse. A word that is not known ranks lowest, and so does no ticket. */
    public static int rank(@Nullable Ticket ticket) {
        return MILDEST_FIRST.indexOf(of(ticket).toLowerCase(Locale.ROOT));
    }
}
