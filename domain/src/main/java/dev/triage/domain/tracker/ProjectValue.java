package dev.triage.domain.tracker;

import org.jspecify.annotations.Nullable;

/**
 * A value that exists in a project.
 *
 * @param isDefault whether an issue has it without anybody's choosing it
 * @param scope set if adding it makes the tracker remove the other labels of that scope
 */
public record ProjectValue(
        String name,
        String description,
        boolean isDefault,
        @Nullable String scope) {
    public static ProjectValue named(String name) {
        return new ProjectValue(name, "", false, null);
    }
}
