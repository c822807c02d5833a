package dev.triage.domain.intake.rules;

import dev.triage.domain.Remedy;
import org.jspecify.annotations.Nullable;

/** A record cannot become a report. The message is for the user, and holds none of the report's text. */
final class RecordRefusedException extends Exception {
    private static final long serialVersionUID = 1;

    private final @Nullable Remedy remedy;

    RecordRefusedException(String message) {
        this(message, null);
    }

    RecordRefusedException(String message, @Nullable Remedy remedy) {
        super(message);
        this.remedy = remedy;
    }

    @Nullable
    Remedy remedy() {
        return remedy;
    }
}
