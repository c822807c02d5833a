package dev.triage.domain.publish;

import dev.triage.domain.tracker.IssueValue;
import java.time.Instant;
import java.util.Set;

/**
 * The last that somebody else did to a group of labels, a field or our comment. From then on it is theirs.
 *
 * @param values what the group held afterwards
 * @param events how many of the group's events were not ours by then
 * @param lastPublication the id of our last write before it, or 0
 */
public record HumanChange(String group, Set<IssueValue> values, int events, long lastPublication, Instant at) {
    public static final String COMMENT = "comment";
}
