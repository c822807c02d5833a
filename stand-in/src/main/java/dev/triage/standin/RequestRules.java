package dev.triage.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The documented reasons for which the API answers 400. */
final class RequestRules {
    private static final Set<String> KEYWORDS = Set.of(("type properties required additionalProperties items minItems"
                    + " enum const anyOf format pattern title description default")
            .split(" "));
    private static final Set<String> BESIDE_ANY_OF = Set.of("anyOf", "title", "description", "default");

    private RequestRules() {}

    static Optional<String> broken(JsonNode request, String prompt) {
        if (!request.has("model")
                || !request.has("max_tokens")
                || request.path("messages").isEmpty()) {
            return Optional.of("model, max_tokens and messages are required");
        }
        if (!UTF_8.newEncoder().canEncode(prompt)) {
            return Optional.of("the request holds half a surrogate pair");
        }
        return request.at("/output_config/format")
                .optional("schema")
                .flatMap(RequestRules::unsupported)
                .map(what -> "output_config.format.schema: " + what + " is not supported");
    }

    private static Optional<String> unsupported(JsonNode schema) {
        Set<String> allowed = schema.has("anyOf") ? BESIDE_ANY_OF : KEYWORDS;
        if (!allowed.containsAll(schema.propertyNames())) {
            return Optional.of("one of " + schema.propertyNames());
        }
        if (!schema.has("type") && !schema.has("anyOf")) {
            return Optional.of("a schema with no type");
        }
        if (schema.path("type").toString().contains("object")
                && schema.path("additionalProperties").asBoolean(true)) {
            return Optional.of("an open object");
        }
        if (schema.path("minItems").asInt(0) > 1
                || (schema.has("enum") && schema.path("type").isArray())) {
            return Optional.of(schema.toString());
        }
        return Stream.of(
                        schema.path("properties").valueStream(),
                        schema.path("anyOf").valueStream(),
                        schema.optional("items").stream())
                .flatMap(children -> children)
                .flatMap(child -> unsupported(child).stream())
                .findFirst();
    }
}
