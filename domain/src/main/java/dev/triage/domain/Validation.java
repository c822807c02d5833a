package dev.triage.domain;

import java.util.List;

/** What the validator found in a model's output. */
public sealed interface Validation {
    record Valid(Ticket ticket) implements Validation {}

    /** JSON that does not fit. Each message starts with the place of its field, as in {@code /summary: ...}. */
    record Invalid(List<String> messages) implements Validation {}

    record NotJson() implements Validation {}
}
