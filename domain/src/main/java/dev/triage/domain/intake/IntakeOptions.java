package dev.triage.domain.intake;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source's records to use, where the usual names do not fit.
 *
 * @param source a name for the tracker, which makes equal keys the same report
 */
public record IntakeOptions(
        @Nullable String source,
        @Nullable String idField,
        @Nullable String titleField,
        List<String> bodyFields) {
    public static final IntakeOptions NONE = new IntakeOptions(null, null, null, List.of());

    public IntakeOptions {
        bodyFields = List.copyOf(bodyFields);
    }
}
