package dev.triage.domain;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that the user gave cannot be used. The message is for them: it names the place and the cause. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final @Nullable Remedy remedy;
    private String subject = "";

    public InvalidInput(String message) {
        this(message, null, null);
    }

    public InvalidInput(String message, Remedy remedy) {
        this(message, remedy, null);
    }

    public InvalidInput(String message, Throwable cause) {
        this(message, cause instanceof InvalidInput inner ? inner.remedy : null, cause);
    }

    public InvalidInput(String message, @Nullable Remedy remedy, @Nullable Throwable cause) {
        super(message, cause);
        this.remedy = remedy;
    }

    /** Names what the remedy applies to, such as the model that has no price. */
    public InvalidInput about(String subject) {
        this.subject = subject;
        return this;
    }

    public String subject() {
        return subject;
    }

    public Optional<Remedy> remedy() {
        return Optional.ofNullable(remedy);
    }
}
