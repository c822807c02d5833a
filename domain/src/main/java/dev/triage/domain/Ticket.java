package dev.triage.domain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value that passed validation against the task's schema.
 *
 * @param json the value as compact JSON
 * @param fields its top-level fields in order, nulls left out: strings as they are, anything else as JSON
 */
public record Ticket(String json, Map<String, String> fields) {
    private static final Pattern JSON_TOKEN = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|[^,\\[\\]]++");
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\\\\\|\\\\u00(\\p{XDigit}{2})");

    public Ticket {
        fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }

    /** The items of a list of strings, numbers or booleans; else the field's one value; none if it is null or absent. */
    public List<String> values(String field) {
        String value = fields.get(field);
        if (value == null) {
            return List.of();
        }
        // A string that only looks like a list has a quote before it in the JSON.
        if (!value.startsWith("[") || value.startsWith("[{") || !json.contains(":" + value)) {
            return List.of(value);
        }
        return JSON_TOKEN
                .matcher(value)
                .results()
                .map(item -> item.group(1) == null ? item.group() : unescaped(item.group(1)))
                .toList();
    }

    /** JSON's escapes are Java's, but for those of control characters, which Java takes in octal. */
    private static String unescaped(String text) {
        return UNICODE_ESCAPE
                .matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group()
                                : "\\%03o".formatted(Integer.parseInt(escape.group(1), 16))))
                .translateEscapes();
    }
}
