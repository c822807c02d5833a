package dev.triage.ports;

import dev.triage.domain.Validation;

/** Holds a model's output to one schema. */
public interface Validator {
    /** Accepts any text, and never throws. Safe to call from many threads. */
    Validation validate(String output);
}
