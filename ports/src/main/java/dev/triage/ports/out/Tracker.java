package dev.triage.ports.out;

import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValues;
import dev.triage.domain.tracker.TrackerUrl;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One project of a tracker. A method that needs the tracker throws {@link TrackerException} if it fails: a read after some
 * tries, and a write at once. The project's values are fetched once. For one thread at a time.
 */
public interface Tracker extends ProjectValues, AutoCloseable {
    TrackerUrl url();

    Markup markup();

    /** The fields that its issues have. */
    Set<IssueField> fields();

    /** Tries the token and the project, the first time that it is called. */
    TrackerAccess access();

    /** Empty if the issue was deleted, hidden, or moved to another project. */
    Optional<IssueDetails> look(String issue);

    /**
     * Sends one request, and never sends it again.
     *
     * @param writes one write, or several that add labels
     * @param commentId the comment that an edit is for
     * @return those that the tracker's answer shows to have taken effect
     */
    List<IssueWrite> write(String issue, List<IssueWrite> writes, @Nullable String commentId);

    @Override
    void close();

    /**
     * What the token is good for.
     *
     * @param account whose token it is, as histories and comments name it
     * @param mayWrite false if the tracker says that the account may not label issues
     */
    record TrackerAccess(String account, boolean mayWrite) {}
}
