package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to store about an issue, and then write to it.
 *
 * @param settled the writes that were in doubt, with what became of them
 * @param writes in the order to make them
 * @param commentId the comment that an edit is for
 * @param givenUp writes that are called for, and have failed for good
 * @param missing values that are called for, and that the project lacks
 */
public record PublishPlan(
        List<Publication> settled,
        List<HumanChange> changes,
        List<HumanValue> reviews,
        List<IssueWrite> writes,
        @Nullable String commentId,
        List<IssueWrite> givenUp,
        List<IssueValue> missing) {

    /** What a person gave a field in the tracker. The actor is empty if the history does not name one. */
    public record HumanValue(String field, List<String> values, boolean isList, String actor) {}
}
