package dev.triage.domain.intake;

import org.jspecify.annotations.Nullable;

/** A file, or with a line a record in it, that could not be read. The message holds none of a report's text. */
public record IntakeProblem(String file, @Nullable Long line, String message) implements IntakeItem {}
