package dev.triage.domain.intake;

import dev.triage.domain.Remedy;
import org.jspecify.annotations.Nullable;

/** How often intake skipped, changed or assumed something. The phrase is a plural, such as "images skipped". */
public record IntakeNote(
        String phrase, long count, @Nullable Remedy remedy) {}
