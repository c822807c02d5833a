package dev.triage.ports.out;

import dev.triage.domain.retry.DueReport;
import java.util.List;

/** The reports that need a call. */
public interface DueQueue {
    long count(DueScope scope);

    /** Cuts what is due into so many equal parts, or into single reports if there are fewer. */
    List<DueScope> split(DueScope scope, int parts);

    /** The next few reports that are due, in the order of their revision ids. Empty when there are no more. */
    List<DueReport> page(DueScope scope, long afterRevisionId);
}
