package dev.triage.sdk.schema;

import dev.triage.sdk.StrictJson;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Folds {@code allOf} and its kin into the schema that holds them, since the Messages API takes them only alone. */
final class CombinatorMerger {
    private CombinatorMerger() {}

    /**
     * A copy without {@code allOf}. An object also gains, as optional, the fields that only its alternatives and
     * conditions name: the API closes every object, so the model could not write them otherwise.
     */
    static ObjectNode flatten(JsonNode schema, boolean root) {
        ObjectNode flat =
                schema instanceof ObjectNode object ? object.deepCopy() : StrictJson.MAPPER.createObjectNode();
        flat.remove("allOf");
        schema.path("allOf").forEach(part -> merge(flat, flatten(part, root)));
        if (root || flat.has("properties")) {
            Map<String, Set<JsonNode>> variants = new LinkedHashMap<>();
            branches(flat)
                    .flatMap(branch -> flatten(branch, true).path("properties").propertyStream())
                    .filter(field -> !flat.path("properties").has(field.getKey()))
                    .forEach(field -> variants.computeIfAbsent(field.getKey(), name -> new LinkedHashSet<>())
                            .add(field.getValue()));
            variants.forEach(
                    (name, schemas) -> flat.withObjectProperty("properties").set(name, combine("anyOf", schemas)));
        }
        return flat;
    }

    /** The subschemas that may apply to the same value as this one. */
    static Stream<JsonNode> branches(JsonNode schema) {
        return Stream.concat(
                        Stream.of("allOf", "anyOf", "oneOf", "dependencies")
                                .flatMap(keyword -> schema.path(keyword).valueStream()),
                        Stream.of(schema.path("then"), schema.path("else")))
                .filter(JsonNode::isObject);
    }

    static JsonNode combine(String keyword, Collection<? extends JsonNode> schemas) {
        return schemas.size() == 1
                ? schemas.iterator().next()
                : StrictJson.MAPPER
                        .createObjectNode()
                        .set(keyword, StrictJson.MAPPER.createArrayNode().addAll(schemas));
    }

    /** Where both give the same limit, the first stands. The validator still enforces the other. */
    private static void merge(ObjectNode whole, ObjectNode part) {
        part.forEachEntry((keyword, value) -> {
            if (!whole.has(keyword)) {
                whole.set(keyword, value);
            } else if (keyword.equals("required")) {
                value.forEach(whole.withArrayProperty(keyword)::add);
            } else if (keyword.equals("enum")) {
                whole.withArrayProperty(keyword)
                        .removeIf(choice -> value.valueStream().noneMatch(choice::equals));
            } else if (keyword.equals("properties")) {
                ObjectNode fields = whole.withObjectProperty(keyword);
                value.forEachEntry((name, field) -> fields.set(
                        name, fields.has(name) ? combine("allOf", List.of(fields.get(name), field)) : field));
            }
        });
    }
}
