package dev.triage.ports.out;

import dev.triage.domain.Ticket;
import dev.triage.domain.publish.HumanChange;
import dev.triage.domain.publish.IssueRecord;
import dev.triage.domain.publish.Publication;
import dev.triage.domain.publish.PublishState;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.ports.ReportFilter;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ledger's record of trackers' issues: how each was last seen, what we wrote to it, and what people took over. */
public interface PublicationStore {
    /** The note on a review that a person made by changing the issue. */
    String TRACKER_NOTE = "changed in the tracker";

    /** The projects that reports were read from. */
    List<String> projects();

    /**
     * The reports that the filter picks and that have a ticket and an issue in these projects, newest issue first, and those that failed last time last. A closed
     * issue that we never wrote to is left out.
     */
    List<Long> candidates(Collection<String> projects, ReportFilter filter);

    /** In the order of the ids. */
    List<PublishCandidate> load(List<Long> reportIds);

    /** The id of the project's issue that has this report's key, unless it is confidential. */
    Optional<String> openlyKnownAs(String project, String key);

    /** Stores what a look at the issue found. */
    void observe(long reportId, TrackerIssue issue, List<Publication> settled, List<HumanChange> changes);

    /** Stores writes that are about to be sent, as in doubt. */
    List<Publication> intend(long runId, long reportId, List<IssueWrite> writes, String author, Instant at);

    /** Stores what became of them, and the issue as they left it. The reason is that of those that are not done. */
    void complete(long reportId, TrackerIssue issue, List<Publication> publications, @Nullable String reason);

    void mark(Map<Long, PublishState> states);

    /** The issue is gone. Its report is not published unless it is read again. */
    void unlink(long reportId);

    /**
     * A ticket and its issue.
     *
     * @param ticket with the people's values
     * @param reviewedAt by field, when a person corrected it other than in the tracker
     * @param undoneAt when a review was last undone
     */
    record PublishCandidate(
            long reportId,
            String key,
            Ticket ticket,
            Map<String, Instant> reviewedAt,
            @Nullable Instant undoneAt,
            IssueRecord recorded,
            PublishState state) {}
}
