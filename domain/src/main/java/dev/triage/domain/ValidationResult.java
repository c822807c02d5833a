package dev.triage.domain;

import java.util.List;

/** What the validator found in a model's output. */
public sealed interface ValidationResult {
    record Valid(Ticket ticket) implements ValidationResult {}

    /** JSON that does not fit. Each message starts with the place of its field, as in {@code /summary: ...}. */
    record Invalid(List<String> messages) implements ValidationResult {}

    record NotJson() implements ValidationResult {}
}
