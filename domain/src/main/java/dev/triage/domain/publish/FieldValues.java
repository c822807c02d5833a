package dev.triage.domain.publish;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field of a ticket.
 *
 * @param values a list's items, the one value, or none
 * @param choices what the schema allows, or none for free text
 * @param reviewedAt when a person last corrected it in {@code triage} itself
 */
public record FieldValues(
        List<String> values,
        boolean isList,
        List<String> choices,
        @Nullable Instant reviewedAt) {
    static final FieldValues ABSENT = new FieldValues(List.of(), false, List.of(), null);
}
