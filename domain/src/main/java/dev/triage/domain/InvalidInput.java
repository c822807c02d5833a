package dev.triage.domain;

/** Something that the user gave cannot be used. The message is for them: it names the place, the cause and the cure. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidInput(String message) {
        super(message);
    }

    public InvalidInput(String message, Throwable cause) {
        super(message, cause);
    }
}
