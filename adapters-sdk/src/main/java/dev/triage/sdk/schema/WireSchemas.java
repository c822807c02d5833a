package dev.triage.sdk.schema;

import dev.triage.domain.InvalidInput;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The schema as each backend takes it. Every value is still validated against the whole one. */
public final class WireSchemas {
    private static final int MAX_OPTIONAL = 24;
    private static final int MAX_UNIONS = 16;

    private WireSchemas() {}

    /** Throws {@link InvalidInput} if the schema is broken, or past a limit of structured outputs. */
    public static ObjectNode forMessages(String schema) {
        ObjectNode wire = MessagesSubset.of(SchemaReader.read(schema), true);
        long optional = parts(wire)
                .mapToLong(part ->
                        part.path("properties").size() - part.path("required").size())
                .sum();
        if (optional > MAX_OPTIONAL) {
            throw pastLimit(optional + " optional fields", MAX_OPTIONAL, "List more of them under \"required\"");
        }
        long unions = parts(wire)
                .flatMap(part -> part.path("properties").valueStream())
                .filter(field -> field.has("anyOf") || field.path("type").isArray())
                .count();
        if (unions > MAX_UNIONS) {
            throw pastLimit(unions + " fields with a choice of types", MAX_UNIONS, "Give more of them one type");
        }
        return wire;
    }

    /** The executable takes all of draft-07, but makes a tool of it, and a tool's input has no combinator at its root. */
    public static ObjectNode forAgent(String schema) {
        ObjectNode plain = SchemaReader.read(schema);
        return Stream.of("allOf", "anyOf", "oneOf").anyMatch(plain::has) ? MessagesSubset.of(plain, true) : plain;
    }

    private static Stream<JsonNode> parts(JsonNode wire) {
        Stream<JsonNode> children = Stream.of(
                        wire.path("properties").valueStream(),
                        wire.path("anyOf").valueStream(),
                        wire.optional("items").stream())
                .flatMap(group -> group);
        return Stream.concat(Stream.of(wire), children.flatMap(WireSchemas::parts));
    }

    private static InvalidInput pastLimit(String found, int limit, String cure) {
        return new InvalidInput("The schema has " + found + ", and the Messages API takes " + limit + ". " + cure
                + ", or use --backend agent.");
    }
}
