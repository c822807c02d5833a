package dev.triage.ports.in;

import dev.triage.ports.Feed;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.audit.LedgerStatistics;
import dev.triage.ports.audit.LedgerStatus;
import dev.triage.ports.audit.ReportEntry;
import dev.triage.ports.audit.ReportHistory;
import dev.triage.ports.audit.RowConsumer;
import dev.triage.ports.audit.RunEntry;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Questions to a ledger. They work while a run is going, and each sees the ledger at one moment. A filter with a field or
 * a value that no ticket could have is refused with {@link InvalidInput}, and so is a ledger that does not exist.
 *
 * <p>A result that may be large goes as a stream to a {@code reader}, whose value is returned: for example, {@code
 * reports(filter, found -> found.limit(10).toList())}. The stream ends when the reader returns. A reader must not wait for
 * anything slow, because a run that starts meanwhile waits for it. It is called again, with a new stream, if the
 * connection to the ledger is lost.
 */
public interface QueryUseCases {
    /** A run that starts during an SQL query waits for it, and gives up after ten minutes. */
    Duration MAX_SQL_TIME = Duration.ofMinutes(9);

    LedgerStatus status();

    /** The reports that the filter picks, oldest first. If it leaves the resolved ones out, they come state by state. */
    <T> T reports(ReportFilter filter, Function<Stream<ReportEntry>, T> reader);

    /** As {@link #reports}, the newest first. */
    <T> T newestReports(ReportFilter filter, Function<Stream<ReportEntry>, T> reader);

    /**
     * All that happened to the reports that the filter names by key or id, in that order. A key gives every report that has it.
     *
     * @throws InvalidInput if a key or an id is unknown
     */
    List<ReportHistory> histories(ReportFilter named);

    /** Newest first. */
    <T> T runs(Function<Stream<RunEntry>, T> reader);

    /** Gives the target the tickets that the filter picks, oldest first. It changes nothing in the ledger. */
    ExportResult export(ReportFilter filter, ExportTarget target);

    /**
     * Like {@link #export}, but only tickets that no earlier call for this feed delivered. They are marked once the target has
     * them all. Calls for one feed take turns, across processes too.
     */
    ExportResult exportNew(Feed feed, ReportFilter filter, ExportTarget target);

    /**
     * Runs a query with no right but to select from the audit views.
     *
     * @param timeLimit at most {@link #MAX_SQL_TIME}
     * @throws InvalidInput if it is not one valid query, or takes too long
     */
    void sql(String query, Duration timeLimit, RowConsumer rows);

    /**
     * Counts the reports that the filter picks. With the counts, the reader gets those most worth a look, without their texts, and takes as many as it
     * has room for. Each {@link ReportGroup} has its share of the first ones.
     */
    <T> T statistics(ReportFilter filter, BiFunction<LedgerStatistics, Stream<ReportHistory>, T> reader);

    /** Measures how well a field of the tickets agrees with people's labels. Check {@link Evaluation#flaw} before using the scores. */
    EvaluationResult evaluate(EvaluationRequest request);
}
