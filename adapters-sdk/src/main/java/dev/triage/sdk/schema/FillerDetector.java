package dev.triage.sdk.schema;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds a value that has the right shape and says nothing: two or more free-text fields, all of them filler. */
final class FillerDetector {
    private static final Pattern FILLER = Pattern.compile("(?i)test|string|n/a|placeholder|[a-z]");
    private static final String ANY_ITEM = "/*";

    /** The places where the schema dictates the text, so that a short one there is no filler. */
    private final Set<String> dictated = new HashSet<>();

    FillerDetector(JsonNode plainSchema) {
        findDictated(plainSchema, "");
    }

    /** Blank to the eye: no-break and zero-width spaces count too. */
    static boolean isBlank(String text) {
        return text.codePoints()
                .allMatch(c -> Character.isWhitespace(c)
                        || Character.isSpaceChar(c)
                        || Character.getType(c) == Character.FORMAT);
    }

    /** A message for each filler field, or none if the value says something. */
    List<String> messages(JsonNode value) {
        Set<String> places = new LinkedHashSet<>();
        if (!isAllFiller(value, "", places) || places.size() < 2) {
            return List.of();
        }
        return places.stream()
                .map(place -> place + ": holds filler, where it should say what the report says")
                .toList();
    }

    private boolean isAllFiller(JsonNode value, String place, Set<String> places) {
        if (value.isString() && !dictated.contains(place)) {
            places.add(place);
            return isBlank(value.stringValue())
                    || FILLER.matcher(value.stringValue().strip()).matches();
        }
        if (value.isArray()) {
            return value.valueStream().allMatch(item -> isAllFiller(item, place + ANY_ITEM, places));
        }
        return value.propertyStream()
                .allMatch(field -> isAllFiller(field.getValue(), place + "/" + field.getKey(), places));
    }

    private void findDictated(JsonNode schema, String place) {
        if (Stream.of("enum", "const", "format", "pattern").anyMatch(schema::has)) {
            dictated.add(place);
        }
        CombinatorMerger.branches(schema).forEach(branch -> findDictated(branch, place));
        schema.path("properties")
                .properties()
                .forEach(field -> findDictated(field.getValue(), place + "/" + field.getKey()));
        schema.optional("items").stream()
                .flatMap(items -> items.isArray() ? items.valueStream() : Stream.of(items))
                .forEach(item -> findDictated(item, place + ANY_ITEM));
    }
}
