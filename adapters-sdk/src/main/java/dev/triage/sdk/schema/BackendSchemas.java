package dev.triage.sdk.schema;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The schema as each backend takes it. Every value is still validated against the whole one. */
public final class BackendSchemas {
    private static final int MAX_OPTIONAL = 24;
    private static final int MAX_UNIONS = 16;

    private BackendSchemas() {}

    /** Throws {@link InvalidInput} if the schema is broken, or past a limit of structured outputs. */
    public static ObjectNode forMessages(String schema) {
        ObjectNode wire = StructuredOutputSchema.of(SchemaReader.read(schema), true);
        List<String> flaws = flawsOnTheWire(wire);
        if (!flaws.isEmpty()) {
            throw new InvalidInput(SchemaFlaws.listed(flaws), Remedy.USE_AGENT_BACKEND);
        }
        return wire;
    }

    /** What the Messages API would not take in a schema that is otherwise sound. */
    static List<String> flawsForMessages(ObjectNode plain) {
        return flawsOnTheWire(StructuredOutputSchema.of(plain, true));
    }

    private static List<String> flawsOnTheWire(ObjectNode wire) {
        List<String> flaws = new ArrayList<>();
        wire.path("properties").forEachEntry((name, field) -> {
            if (parts(field).anyMatch(part -> part.has("properties") && !part.has("additionalProperties"))) {
                flaws.add(
                        "The schema's field \"" + name
                                + "\" holds an object with no named fields, which the Messages API"
                                + " can only leave empty. Name them under \"properties\", or make it an array of name and value pairs.");
            }
        });
        long optional = parts(wire)
                .mapToLong(part ->
                        part.path("properties").size() - part.path("required").size())
                .sum();
        if (optional > MAX_OPTIONAL) {
            flaws.add(pastLimit(optional + " optional fields", MAX_OPTIONAL, "List more of them under \"required\""));
        }
        long unions = parts(wire)
                .flatMap(part -> part.path("properties").valueStream())
                .filter(field -> field.has("anyOf") || field.path("type").isArray())
                .count();
        if (unions > MAX_UNIONS) {
            flaws.add(pastLimit(unions + " fields with a choice of types", MAX_UNIONS, "Give more of them one type"));
        }
        return flaws;
    }

    /**
     * The executable takes all of draft-07, but makes a tool of it. The API takes no tool with a combinator at its root,
     * nor with a tuple as draft-07 writes it.
     */
    public static ObjectNode forAgent(String schema) {
        ObjectNode plain = SchemaReader.read(schema);
        return Stream.of("allOf", "anyOf", "oneOf").anyMatch(plain::has) || holdsTuple(plain)
                ? StructuredOutputSchema.of(plain, true)
                : plain;
    }

    private static boolean holdsTuple(JsonNode schema) {
        return schema.path("items").isArray()
                || (schema.isContainer() && schema.valueStream().anyMatch(BackendSchemas::holdsTuple));
    }

    private static Stream<JsonNode> parts(JsonNode wire) {
        Stream<JsonNode> children = Stream.of(
                        wire.path("properties").valueStream(),
                        wire.path("anyOf").valueStream(),
                        wire.optional("items").stream())
                .flatMap(group -> group);
        return Stream.concat(Stream.of(wire), children.flatMap(BackendSchemas::parts));
    }

    private static String pastLimit(String found, int limit, String advice) {
        return "The schema has " + found + ", and the Messages API takes " + limit + ". " + advice + ".";
    }
}
