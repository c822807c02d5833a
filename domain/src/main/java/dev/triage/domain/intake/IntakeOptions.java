package dev.triage.domain.intake;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.masking.CredentialMasker;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source's records to use, where the usual names do not fit.
 *
 * @param source a name for the tracker, which makes equal keys the same report
 * @param skip the kinds of report to leave out, or null to let the source choose
 * @param mask a team's own patterns, for a {@link CredentialMasker}
 */
public record IntakeOptions(
        @Nullable String source,
        @Nullable String idField,
        @Nullable String titleField,
        List<String> bodyFields,
        @Nullable Set<SkipReason> skip,
        List<String> mask) {
    public static final IntakeOptions NONE = new IntakeOptions(null, null, null, List.of());

    public IntakeOptions {
        bodyFields = List.copyOf(bodyFields);
        skip = skip == null ? null : Set.copyOf(skip);
        mask = List.copyOf(mask);
        try {
            new CredentialMasker(mask);
        } catch (IllegalArgumentException brokenPattern) {
            throw new InvalidInput(String.valueOf(brokenPattern.getMessage()), brokenPattern);
        }
    }

    public IntakeOptions(
            @Nullable String source, @Nullable String idField, @Nullable String titleField, List<String> bodyFields) {
        this(source, idField, titleField, bodyFields, null, List.of());
    }

    public IntakeOptions skipping(Set<SkipReason> skip) {
        return new IntakeOptions(source, idField, titleField, bodyFields, skip, mask);
    }

    /** With these patterns too. */
    public IntakeOptions masking(List<String> patterns) {
        return new IntakeOptions(
                source,
                idField,
                titleField,
                bodyFields,
                skip,
                Stream.concat(mask.stream(), patterns.stream()).toList());
    }

    public Set<SkipReason> skipOr(Set<SkipReason> byDefault) {
        return skip == null ? byDefault : skip;
    }
}
