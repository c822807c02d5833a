package dev.triage.domain.intake;

import dev.triage.domain.Remedy;
import org.jspecify.annotations.Nullable;

/** A file, or with a line a record in it, that could not be read. The message holds none of a report's text. */
public record IntakeProblem(
        String file,
        @Nullable Long line,
        String message,
        @Nullable Remedy remedy) implements SourceItem, IntakeItem {
    public IntakeProblem(String file, @Nullable Long line, String message) {
        this(file, line, message, null);
    }
}
