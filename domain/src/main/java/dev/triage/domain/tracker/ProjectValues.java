package dev.triage.domain.tracker;

import java.util.List;
import java.util.Optional;

/** The labels, priorities and components that a project has. */
public interface ProjectValues {
    List<ProjectValue> all(IssueField field);

    /** Letter case counts only if the project has the name in several cases. */
    default Optional<ProjectValue> find(IssueValue wanted) {
        List<ProjectValue> alike = all(wanted.field()).stream()
                .filter(value -> value.name().equalsIgnoreCase(wanted.name()))
                .toList();
        return alike.stream()
                .filter(value -> value.name().equals(wanted.name()))
                .findFirst()
                .or(() -> alike.stream().findFirst());
    }
}
