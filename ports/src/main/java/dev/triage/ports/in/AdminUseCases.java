package dev.triage.ports.in;

import dev.triage.domain.When;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.PruneResult;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The use cases that look after a ledger. */
public interface AdminUseCases {
    /** Copies the whole ledger to a new one, at a folder or a PostgreSQL URL. */
    Copied copyTo(String location);

    /** Removes the named reports' text, outputs and errors for good. Their cost stays, and so does the note. */
    Forgotten forget(ReportFilter named, @Nullable String note);

    default Forgotten forget(ReportFilter named) {
        return forget(named, null);
    }

    /** Removes the texts that were stored before then, with their raw outputs. Tickets, reviews and costs stay. */
    PruneResult prune(When before, boolean dryRun);

    /** The rows of each table, which were counted on both sides. */
    record Copied(String ledgerName, Map<String, Long> rows) {}

    /** The warning says where the database keeps deleted rows, if it does. */
    record Forgotten(int reports, Optional<String> warning) {}
}
