package dev.triage.domain.intake;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source's records to use, where the usual names do not fit.
 *
 * @param source a name for the tracker, which makes equal keys the same report
 * @param skip the kinds of report to leave out, or null to let the source choose
 */
public record IntakeOptions(
        @Nullable String source,
        @Nullable String idField,
        @Nullable String titleField,
        List<String> bodyFields,
        @Nullable Set<SkipReason> skip) {
    public static final IntakeOptions NONE = new IntakeOptions(null, null, null, List.of());

    public IntakeOptions {
        bodyFields = List.copyOf(bodyFields);
        skip = skip == null ? null : Set.copyOf(skip);
    }

    public IntakeOptions(
            @Nullable String source, @Nullable String idField, @Nullable String titleField, List<String> bodyFields) {
        this(source, idField, titleField, bodyFields, null);
    }

    public IntakeOptions skipping(Set<SkipReason> skip) {
        return new IntakeOptions(source, idField, titleField, bodyFields, skip);
    }

    public Set<SkipReason> skipOr(Set<SkipReason> byDefault) {
        return skip == null ? byDefault : skip;
    }
}
