package dev.triage.ports.out;

import dev.triage.domain.review.ReviewSubject;
import dev.triage.domain.similar.Duplicates;
import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.InputProblems;
import dev.triage.ports.audit.LedgerOverview;
import dev.triage.ports.audit.MessageBatchEntry;
import dev.triage.ports.audit.ReportBrief;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RunEntry;
import dev.triage.ports.audit.RunOutcomeCount;
import dev.triage.ports.audit.TicketEntry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The ledger at one moment. A forgotten report is in none of it, except for its cost. Streams fetch a page at a time, so a
 * short read of a long one is cheap; they end with the {@link dev.triage.ports.out.AuditReader#read} that gave them.
 */
public interface LedgerSnapshot {

    LedgerOverview overview();

    /** Oldest first, by when their current text was read; state by state if the filter leaves the resolved ones out. */
    Stream<ReportEntry> reports(ReportFilter filter);

    Stream<ReportEntry> newestReports(ReportFilter filter);

    /** The ticket of each resolved report that the filter picks, oldest report first. */
    Stream<TicketEntry> tickets(ReportFilter filter);

    /** Those of the {@link #tickets} that are not marked as their report's last in this feed. */
    Stream<TicketEntry> ticketsNotExported(Feed feed, ReportFilter filter);

    /**
     * The reports that the filter names, in its order. Here and in the streams, a key stands for every report that has it,
     * and an unknown key or id is refused with {@link dev.triage.domain.InvalidInput}, which suggests near keys.
     */
    List<Long> idsOf(ReportFilter named);

    /** As {@link #idsOf}, for a change: a key must name one report. */
    List<Long> oneEach(ReportFilter named);

    /** Empty if the model has never given the report a ticket. */
    Optional<ReviewSubject> reviewSubject(long reportId);

    /** The ids of the reports that have this key. */
    List<Long> reportsWith(String key);

    /** Whether a report was read from this file. */
    boolean isOrigin(String file);

    Optional<ReportHistory> history(long reportId);

    /** In the order of the ids, and in three queries: with no revisions, actions or raw outputs. */
    List<ReportHistory> attemptHistories(List<Long> reportIds);

    /** Newest first, with a query for each so many. */
    Stream<ReportBrief> briefs(ReportFilter filter, int pageSize);

    List<RunOutcomeCount> runOutcomes();

    /** Newest first. One whose process has died is lost, even if no later run has closed it yet. */
    Stream<RunEntry> runs();

    /** What the runs from this one on could not read: the count, and the first few of the latest. */
    InputProblems problemsSince(long runId, int most);

    /** The Message Batches that a run has yet to collect, oldest first. */
    List<MessageBatchEntry> openMessageBatches();

    /** The version of the task in force, or zero if no run has set one. */
    int taskVersion();

    /** The schema of the task in force, unless no run has set one. */
    Optional<String> schema();

    /** Whether any run has asked the model for {@code duplicate_of}. */
    boolean hasAskedForDuplicates();

    /** Reads every ticket, if any run has asked for duplicates. */
    Duplicates duplicates();
}
