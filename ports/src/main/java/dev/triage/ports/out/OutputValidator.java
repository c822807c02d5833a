package dev.triage.ports.out;

import dev.triage.domain.ValidationResult;

/** Holds a model's output to one schema. */
public interface OutputValidator {
    /** Accepts any text, and never throws. Safe to call from many threads. */
    ValidationResult validate(String output);
}
