package dev.triage.sdk.schema;

import dev.triage.sdk.StrictJson;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Cuts a plain schema down to the keywords that structured outputs accept. What goes is put into the description. */
final class StructuredOutputSchema {
    private static final Set<String> FORMATS =
            Draft7Keywords.words("date-time time date duration email hostname uri ipv4 ipv6 uuid");
    /** Lookaround, named groups, back-references, word boundaries, Unicode classes, large counts and great length. */
    private static final Pattern HARD_REGEX = Pattern.compile("\\(\\?[^:]|\\\\[1-9bBkpP]|\\{(\\d*,)?\\d{3}|^.{121}");

    private StructuredOutputSchema() {}

    static ObjectNode of(JsonNode schema, boolean root) {
        ObjectNode rest = CombinatorMerger.flatten(schema, root);
        ObjectNode wire = StrictJson.MAPPER.createObjectNode();
        move(rest, wire, "title", "description", "default");
        String union = rest.has("anyOf") ? "anyOf" : "oneOf";
        if (rest.has(union) && !root && !rest.has("properties")) {
            JsonNode branches = rest.remove(union);
            branches.valueStream()
                    .filter(StructuredOutputSchema::admitsAValue)
                    .forEach(branch -> wire.withArrayProperty("anyOf")
                            .add(of(CombinatorMerger.combine("allOf", List.of(branch, rest)), false)));
            return wire;
        }
        List<JsonNode> choices = rest.has("const")
                ? List.of(rest.get("const"))
                : rest.path("enum").valueStream().toList();
        if (!choices.isEmpty() && choices.stream().allMatch(JsonNode::isValueNode)) {
            return wire.setAll(ofChoices(choices));
        }
        if (!rest.has("type")) {
            rest.put("type", choices.isEmpty() ? impliedType(rest) : typeOf(choices.get(0)));
        }
        move(rest, wire, "type");
        if (allows(wire, "object")) {
            moveFields(rest, wire);
        }
        if (allows(wire, "array")) {
            moveItems(rest, wire);
        }
        if (FORMATS.contains(rest.path("format").asString(""))) {
            move(rest, wire, "format");
        }
        if (!HARD_REGEX.matcher(rest.path("pattern").asString("")).find()) {
            move(rest, wire, "pattern");
        }
        return rest.isEmpty()
                ? wire
                : wire.put("description", (wire.path("description").asString("") + " " + rest).strip());
    }

    /** The API refuses an enum beside a list of types, so each type gets an enum of its own. */
    private static ObjectNode ofChoices(List<JsonNode> choices) {
        Map<String, ObjectNode> byType = new LinkedHashMap<>();
        choices.forEach(choice -> byType.computeIfAbsent(
                        typeOf(choice),
                        type -> StrictJson.MAPPER.createObjectNode().put("type", type))
                .withArrayProperty("enum")
                .add(choice));
        return (ObjectNode) CombinatorMerger.combine("anyOf", byType.values());
    }

    /** Required fields come first: a model may skip an optional one that is listed before them. */
    private static void moveFields(ObjectNode rest, ObjectNode wire) {
        JsonNode fields = rest.path("properties");
        List<String> required = rest.path("required")
                .valueStream()
                .map(JsonNode::asString)
                .distinct()
                .toList();
        ObjectNode wireFields = wire.putObject("properties");
        // A map whose keys are a list of choices has those as its fields.
        Stream<String> keys = rest.at("/propertyNames/enum")
                .valueStream()
                .filter(JsonNode::isString)
                .map(JsonNode::stringValue);
        Stream.of(fields.propertyNames().stream(), required.stream(), keys)
                .flatMap(names -> names)
                .distinct()
                .filter(name -> admitsAValue(fields.path(name)))
                .sorted(Comparator.comparing(name -> !required.contains(name)))
                .forEach(name -> wireFields.set(
                        name, of(fields.has(name) ? fields.get(name) : rest.path("additionalProperties"), false)));
        if (wireFields.isEmpty()
                && (admitsAValue(rest.path("additionalProperties")) || rest.has("patternProperties"))) {
            // Closed, a map could only be empty. It stays open, for WireSchemas to refuse.
            return;
        }
        required.forEach(wire.putArray("required")::add);
        wire.put("additionalProperties", false);
        rest.remove(List.of("properties", "required", "additionalProperties", "patternProperties", "propertyNames"));
    }

    private static void moveItems(ObjectNode rest, ObjectNode wire) {
        JsonNode items = rest.path("items");
        if (items.isArray()) {
            wire.set(
                    "items",
                    of(
                            CombinatorMerger.combine(
                                    "anyOf", items.valueStream().distinct().toList()),
                            false));
        } else {
            wire.set("items", of(items, false));
            rest.remove("items");
        }
        if (rest.path("minItems").asInt(0) <= 1) {
            move(rest, wire, "minItems");
        }
    }

    /** The API wants a type everywhere. Where any value would do, a string does. */
    private static String impliedType(JsonNode schema) {
        if (Stream.of("properties", "required", "additionalProperties", "patternProperties")
                .anyMatch(schema::has)) {
            return "object";
        }
        if (schema.has("items")) {
            return "array";
        }
        return Stream.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
                        .anyMatch(schema::has)
                ? "number"
                : "string";
    }

    private static boolean admitsAValue(JsonNode schema) {
        return !schema.isBoolean() || schema.booleanValue();
    }

    private static String typeOf(JsonNode value) {
        return value.getNodeType().name().toLowerCase(Locale.ROOT);
    }

    private static boolean allows(JsonNode schema, String type) {
        return type.equals(StrictJson.text(schema, "type"))
                || schema.path("type").valueStream().anyMatch(one -> type.equals(one.asString()));
    }

    private static void move(ObjectNode from, ObjectNode to, String... keywords) {
        Stream.of(keywords).filter(from::has).forEach(keyword -> to.set(keyword, from.remove(keyword)));
    }
}
