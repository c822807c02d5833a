package dev.triage.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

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
}
