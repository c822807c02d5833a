package dev.triage.ports.audit;

import dev.triage.domain.Remedy;
import org.jspecify.annotations.Nullable;

/** A file or a record that a run could not read. The line is null if the problem is with the whole file. */
public record InputProblem(
        long runId,
        String file,
        @Nullable Long line,
        String message,
        @Nullable Remedy remedy) {}
