package dev.triage.ports.out;

import dev.triage.ports.Feed;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.audit.TicketEntry;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The reading side of the ledger. It works while a run is going, and never keeps one from starting. Whatever a caller
 * passes in may be started over, and must not wait for anything slow, such as a pager.
 */
public interface AuditReader {

    /** Gives the work one consistent view of the ledger, and returns its result. */
    <T> T read(Function<LedgerSnapshot, T> work);

    /** Does the work while no other export of this feed does. It waits for one that does, for up to ten minutes. */
    <T> T withFeedLock(Feed feed, Supplier<T> work);

    /** Notes each ticket as its report's last in this feed: all or none, and on disk when it returns. */
    void markExported(Feed feed, List<TicketEntry.ExportMark> tickets);

    /**
     * Runs a user's query with no right but to select from the audit views.
     *
     * @throws InvalidInput if it is not one valid query, or takes longer than {@code limit}
     */
    void query(String sql, Duration limit, RowConsumer rows);

    /** Stores reviews while a run is going, without waiting for it. */
    ReviewStore reviews();
}
