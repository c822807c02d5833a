package dev.triage.domain.tracker;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * An issue as it was last seen.
 *
 * @param project a {@link TrackerUrl}, as text
 * @param id what the tracker's routes call it: a number, or a Jira key
 */
public record TrackerIssue(String project, String id, boolean closed, Set<IssueValue> values) {
    public TrackerIssue {
        values = Set.copyOf(values);
    }

    public TrackerIssue after(Collection<IssueWrite> writes) {
        Set<IssueValue> changed = new HashSet<>(values);
        writes.forEach(write -> write.applyTo(changed));
        return new TrackerIssue(project, id, closed, changed);
    }
}
