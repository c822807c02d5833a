package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.WriteAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What to store about an issue, and then write to it.
 *
 * @param settled the writes that were in doubt, with what became of them
 * @param writes in the order to make them
 * @param commentId the comment that an edit is for
 * @param givenUp writes that are called for, and have failed for good
 * @param missing values that are called for, and that the project lacks
 * @param published whether any write has ever arrived
 */
public record PublishPlan(
        List<Publication> settled,
        List<HumanChange> changes,
        List<HumanValue> reviews,
        List<IssueWrite> writes,
        @Nullable String commentId,
        List<IssueWrite> givenUp,
        List<IssueValue> missing,
        boolean published) {

    /** Of the issue, if the writes are not made. */
    public PublishState state() {
        if (!writes.isEmpty()) {
            return PublishState.WAITING;
        }
        return !givenUp.isEmpty() ? PublishState.FAILED : published ? PublishState.PUBLISHED : PublishState.NONE;
    }

    /**
     * Whether an estimate calls for a look at the issue itself.
     *
     * @param contested whether we or a review have had a say on the issue. If not, its values are people's without any history
     */
    public boolean needsLook(boolean mayWrite, boolean contested) {
        return !settled.isEmpty() || (mayWrite && !writes.isEmpty()) || (contested && !changes.isEmpty());
    }

    /** The writes, one to a request, but all new labels in the same one. */
    public List<List<IssueWrite>> requests() {
        Map<Object, List<IssueWrite>> requests = writes.stream()
                .collect(Collectors.groupingBy(
                        write -> write.action() == WriteAction.ADD_LABEL ? write.action() : write,
                        LinkedHashMap::new,
                        Collectors.toList()));
        return List.copyOf(requests.values());
    }

    /** What a person gave a field in the tracker. The actor is empty if the history does not name one. */
    public record HumanValue(String field, List<String> values, boolean isList, String actor) {}
}
