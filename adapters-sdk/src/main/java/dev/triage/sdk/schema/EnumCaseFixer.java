package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Models up to 5.5 may write a choice in another letter case. The validator's errors say where, and what was due. */
final class EnumCaseFixer {
    private EnumCaseFixer() {}

    /** Mends in place each refused string that matches exactly one choice but for case, and says whether any did. */
    static boolean mend(JsonNode value, List<Error> errors) {
        Map<String, Set<JsonNode>> matches = new HashMap<>();
        for (Error error : errors) {
            choices(error)
                    .filter(choice -> choice.isString()
                            && choice.stringValue()
                                    .equalsIgnoreCase(error.getInstanceNode().stringValue(null)))
                    .forEach(choice -> matches.computeIfAbsent(
                                    error.getInstanceLocation().toString(), place -> new HashSet<>())
                            .add(choice));
        }
        matches.entrySet()
                .removeIf(match -> match.getValue().size() > 1 || match.getKey().isEmpty());
        matches.forEach((place, choice) ->
                replace(value, JsonPointer.compile(place), choice.iterator().next()));
        return !matches.isEmpty();
    }

    private static Stream<JsonNode> choices(Error error) {
        return switch (String.valueOf(error.getKeyword())) {
            case "enum" -> error.getSchemaNode().valueStream();
            case "const" -> Stream.of(error.getSchemaNode());
            default -> Stream.empty();
        };
    }

    private static void replace(JsonNode value, JsonPointer place, JsonNode choice) {
        JsonNode parent = value.at(place.head());
        if (parent instanceof ArrayNode array) {
            array.set(place.last().getMatchingIndex(), choice);
        } else {
            ((ObjectNode) parent).set(place.last().getMatchingProperty(), choice);
        }
    }
}
