package dev.triage.files.record;

import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.layout.LayoutCatalog;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.files.io.TextDecoder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the readers of one source share.
 *
 * @param layouts null where the records are not reports, and are given as they stand
 */
public record ReadContext(
        FieldNameMatcher names,
        TextDecoder decoder,
        IntakeNotes notes,
        @Nullable LayoutCatalog layouts) {

    /** For a look at a file that leaves no note and stores no guess. */
    public ReadContext forAPeek() {

        return new ReadContext(
                names, decoder.silently(), new IntakeNotes(), new LayoutCatalog(names, column -> Optional.empty()));
    }

    public static ReadContext forOtherRecords() {
        return new ReadContext(
                new FieldNameMatcher(IntakeOptions.NONE), TextDecoder.detecting(), new IntakeNotes(), null);
    }
}
