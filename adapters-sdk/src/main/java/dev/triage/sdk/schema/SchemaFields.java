package dev.triage.sdk.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;

/** The top-level fields of a schema that has passed its checks. It loads no validator, which is slow to start. */
public final class SchemaFields {
    private SchemaFields() {}

    /** Each field in the schema's order, with its values if it is an enum or a boolean, and else with none. */
    public static Map<String, List<String>> of(String schema) {
        return of(schema, field -> field);
    }

    /** The same, and a list has the values of its items. */
    public static Map<String, List<String>> withItems(String schema) {
        return of(schema, field -> field.path("items").isObject() ? field.path("items") : field);
    }

    private static Map<String, List<String>> of(String schema, UnaryOperator<JsonNode> part) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        CombinatorMerger.flatten(SchemaRefInliner.of(SchemaReader.parse(schema), new SchemaFlaws()), true)
                .path("properties")
                .forEachEntry((name, field) -> fields.put(
                        name,
                        choices(part.apply(field)).stream()
                                .filter(value -> !value.isNull())
                                .map(value -> value.isString() ? value.asString() : value.toString())
                                .distinct()
                                .toList()));
        return fields;
    }

    /** Generators spell an optional enum as a union with null. A union with one open branch has no choices. */
    private static List<JsonNode> choices(JsonNode schema) {
        JsonNode field = CombinatorMerger.flatten(schema, false);
        JsonNode type = field.path("type");
        List<String> types = (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(it -> it.asString(""))
                .filter(it -> !it.equals("null"))
                .toList();
        if (field.has("enum")) {
            return field.path("enum").valueStream().toList();
        } else if (field.has("const")) {
            return List.of(field.path("const"));
        } else if (types.isEmpty()) {
            return List.of(NullNode.getInstance());
        } else if (types.equals(List.of("boolean"))) {
            return List.of(BooleanNode.FALSE, BooleanNode.TRUE);
        }
        List<List<JsonNode>> branches = Stream.of("anyOf", "oneOf")
                .flatMap(keyword -> field.path(keyword).valueStream())
                .map(SchemaFields::choices)
                .toList();
        return branches.stream().anyMatch(List::isEmpty)
                ? List.of()
                : branches.stream().flatMap(List::stream).toList();
    }
}
