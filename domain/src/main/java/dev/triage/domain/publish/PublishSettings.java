package dev.triage.domain.publish;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Spelling;
import dev.triage.domain.tracker.IssueField;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What of a ticket goes to its issue.
 *
 * @param comment a Mustache template, or null for no comment
 */
public record PublishSettings(
        List<ValueMapping> mappings, @Nullable String comment) {
    public PublishSettings {
        mappings = List.copyOf(mappings);
        if (mappings.isEmpty() && comment == null) {
            throw new InvalidInput("The settings for publishing name no label, field or comment.");
        }
        Map<String, String> fieldByPlace = new HashMap<>();
        for (ValueMapping mapping : mappings) {
            boolean labels = mapping.target() == IssueField.LABELS;
            for (String place :
                    labels ? mapping.names().values() : List.of(mapping.target().label())) {
                String other = fieldByPlace.put(labels + place.toLowerCase(Locale.ROOT), mapping.field());
                if (other != null && !other.equals(mapping.field()) && !place.equals("*")) {
                    throw new InvalidInput("Both '" + other + "' and '" + mapping.field() + "' are published as '"
                            + place + "'. Only one field can be.");
                }
            }
        }
    }

    /** Refuses a field or a value that no ticket can have. The schema is given as each field's choices, if it has any. */
    public void check(Map<String, List<String>> schema, Collection<String> fieldsInComment) {
        fieldsInComment.forEach(field -> requireAmong(schema.keySet(), field, "the field"));
        for (ValueMapping mapping : mappings) {
            requireAmong(schema.keySet(), mapping.field(), "the field");
            List<String> choices = schema.getOrDefault(mapping.field(), List.of());
            if (!choices.isEmpty()) {
                mapping.namedValues().forEach(value -> requireAmong(choices, value, "the " + mapping.field()));
            }
        }
    }

    private static void requireAmong(Collection<String> known, String name, String what) {
        if (!known.contains(name)) {
            throw new InvalidInput("The settings for publishing name " + what + " '" + name
                    + "', which the schema lacks. "
                    + Spelling.nearest(name, known)
                            .map("Did you mean '%s'?"::formatted)
                            .orElse("It has: " + String.join(", ", known) + "."));
        }
    }
}
