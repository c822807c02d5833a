package dev.triage.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes a value in a schema's shape. Its free text names the report, so that a ticket can be traced. */
record SampleValues(String ref, UnaryOperator<String> texts, UnaryOperator<String> choices) {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    JsonNode of(JsonNode schema, String name) {
        if (schema.has("const") || schema.has("enum")) {
            JsonNode all = schema.path("enum");
            JsonNode choice =
                    schema.has("const") ? schema.get("const") : all.get(Math.floorMod(ref.hashCode(), all.size()));
            return choice.isString() ? NODES.stringNode(choices.apply(choice.stringValue())) : choice;
        }
        for (String union : List.of("anyOf", "oneOf", "allOf")) {
            if (schema.has(union) && !schema.has("properties")) {
                return of(schema.get(union).get(0), name);
            }
        }
        JsonNode type = schema.path("type");
        return switch ((type.isArray() ? type.get(0) : type).asString("")) {
            case "object" -> {
                ObjectNode object = NODES.objectNode();
                schema.path("properties")
                        .properties()
                        .forEach(field -> object.set(field.getKey(), of(field.getValue(), field.getKey())));
                yield object;
            }
            case "array" -> NODES.arrayNode().add(of(schema.path("items"), name));
            case "integer", "number" -> NODES.numberNode(1);
            case "boolean" -> NODES.booleanNode(true);
            case "null" -> NODES.nullNode();
            default -> NODES.stringNode(texts.apply(text(schema.path("format").asString(""), name)));
        };
    }

    private String text(String format, String name) {
        return switch (format) {
            case "email" -> "reporter@example.org";
            case "uri" -> "https://example.org/" + ref;
            case "hostname" -> "example.org";
            case "date" -> "2026-05-04";
            case "time" -> "12:30:00Z";
            case "date-time" -> "2026-05-04T12:30:00Z";
            case "duration" -> "P1D";
            case "ipv4" -> "203.0.113.7";
            case "ipv6" -> "2001:db8::7";
            case "uuid" -> UUID.nameUUIDFromBytes(ref.getBytes(UTF_8)).toString();
            default -> "The " + name + " of report " + ref;
        };
    }
}
