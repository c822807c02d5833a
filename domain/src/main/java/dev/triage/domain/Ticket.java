package dev.triage.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value that passed validation against the task's schema.
 *
 * @param json the value as compact JSON
 * @param fields its top-level fields in order, nulls left out: strings as they are, anything else as JSON
 */
public record Ticket(String json, Map<String, String> fields) {
    public Ticket {
        fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }

    /** Reads a JSON object that has passed validation. */
    public static Ticket of(String json) {
        Map<String, String> fields = CompactJson.members(json);
        fields.values().removeIf("null"::equals);
        fields.replaceAll((name, value) -> CompactJson.text(value));
        return new Ticket(json, fields);
    }

    /** The items of a list, or else the field's one value. A field that is null or absent has none. */
    public List<String> values(String field) {
        String value = fields.get(field);
        if (value == null) {
            return List.of();
        }
        return value.startsWith("[")
                        && CompactJson.members(json).getOrDefault(field, "").startsWith("[")
                ? CompactJson.items(value).stream().map(CompactJson::text).toList()
                : List.of(value);
    }

    /** Whether the field, or an item of it, has this value in any letter case. An empty value stands for none. */
    public boolean has(String field, String value) {
        List<String> values = values(field);
        return value.equalsIgnoreCase(fields.get(field))
                || (values.isEmpty() ? value.isEmpty() : values.stream().anyMatch(value::equalsIgnoreCase));
    }

    /** A copy with this JSON as the field's value, or without the field if that is null. Nothing checks the copy. */
    public Ticket with(String field, @Nullable String value) {
        Map<String, String> members = CompactJson.members(json);
        members.compute(field, (name, before) -> value);
        return of(CompactJson.object(members));
    }
}
