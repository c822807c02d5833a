package dev.triage.sdk.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.sdk.StrictJson;
import java.net.URLDecoder;
import java.util.HashSet;
import java.util.Set;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Rewrites a schema with each {@code $ref} replaced by its target and the inert keywords left out, so that no later step
 * has to follow a reference.
 */
final class SchemaRefInliner {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_SUBSCHEMAS = 20_000;

    private final JsonNode root;
    private final Set<JsonPointer> enclosing = new HashSet<>();
    private final SchemaFlaws flaws;
    private int subschemas;

    private SchemaRefInliner(JsonNode root, SchemaFlaws flaws) {
        this.root = root;
        this.flaws = flaws;
    }

    /** The result is of use only if no flaw was added. */
    static JsonNode of(JsonNode root, SchemaFlaws flaws) {
        return new SchemaRefInliner(root, flaws).rewrite(root, JsonPointer.empty());
    }

    private JsonNode rewrite(JsonNode schema, JsonPointer place) {
        if (schema.isArray()) {
            ArrayNode list = StrictJson.MAPPER.createArrayNode();
            schema.forEach(item -> list.add(rewrite(item, place.appendIndex(list.size()))));
            return list;
        }
        if (!schema.isObject()) {
            return schema;
        }
        if (enclosing.size() >= MAX_DEPTH || ++subschemas > MAX_SUBSCHEMAS) {
            flaws.add(
                    JsonPointer.empty(),
                    "with its references followed, the schema passes " + MAX_DEPTH + " levels or " + MAX_SUBSCHEMAS
                            + " parts. Simplify it.");
            return StrictJson.MAPPER.createObjectNode();
        }
        Draft7Keywords.check(schema, place, flaws);
        enclosing.add(place);
        JsonNode plain = schema.has("$ref")
                ? follow(schema.path("$ref").asString(""), place)
                : StrictJson.MAPPER.createObjectNode();
        if (plain instanceof ObjectNode object) {
            schema.forEachEntry((keyword, value) -> {
                JsonNode rewritten = rewrite(keyword, value, place.appendProperty(keyword));
                if (!Draft7Keywords.isInert(keyword) && !Draft7Keywords.REWRITTEN.contains(keyword)) {
                    object.set(keyword, rewritten);
                }
            });
        }
        enclosing.remove(place);
        // A ticket itself is never null.
        return schema.path("nullable").asBoolean(false) && !enclosing.isEmpty() ? orNull(plain) : plain;
    }

    /** OpenAPI's {@code nullable}, in draft-07. */
    private static JsonNode orNull(JsonNode plain) {
        ObjectNode either = StrictJson.MAPPER.createObjectNode();
        if (plain instanceof ObjectNode object) {
            Draft7Keywords.ANNOTATIONS.stream()
                    .sorted()
                    .filter(object::has)
                    .forEach(note -> either.set(note, object.remove(note)));
        }
        either.putArray("anyOf").add(plain).addObject().put("type", "null");
        return either;
    }

    private JsonNode rewrite(String keyword, JsonNode value, JsonPointer place) {
        if (Draft7Keywords.NAMING.contains(keyword)) {
            ObjectNode named = StrictJson.MAPPER.createObjectNode();
            value.properties()
                    .forEach(entry ->
                            named.set(entry.getKey(), rewrite(entry.getValue(), place.appendProperty(entry.getKey()))));
            return named;
        }
        return Draft7Keywords.NESTING.contains(keyword) ? rewrite(value, place) : value;
    }

    private JsonNode follow(String ref, JsonPointer from) {
        JsonPointer place = from.appendProperty("$ref");
        if (!ref.equals("#") && !ref.startsWith("#/")) {
            return broken(
                    place,
                    "\"" + ref + "\" is not a pointer into this file."
                            + " Copy its target under \"definitions\", and write \"#/definitions/NAME\".");
        }
        // A pointer in a URI is percent-encoded, but a plus sign in it is no space.
        String escaped =
                ref.substring(1).replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        JsonPointer target = JsonPointer.compile(URLDecoder.decode(escaped, UTF_8));
        JsonNode schema = root.at(target);
        if (!schema.isObject() && !schema.isBoolean()) {
            return broken(place, "there is no schema at \"" + ref + "\". Check the name.");
        }
        if (enclosing.contains(target)) {
            return broken(
                    place,
                    "\"" + ref + "\" leads back to itself, and the API takes no recursive"
                            + " schema. Write out the levels that you need.");
        }
        return rewrite(schema, target);
    }

    /** An empty schema stands in for the target, so that the search for flaws goes on. */
    private JsonNode broken(JsonPointer place, String problem) {
        flaws.add(place, problem);
        return StrictJson.MAPPER.createObjectNode();
    }
}
