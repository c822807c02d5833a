package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.sdk.StrictJson;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns a schema's text into a tree that is fit for use, or says where it is not. */
final class SchemaReader {
    private static final int MAX_FIELDS = 1_000;
    private static final Pattern DRAFT_7 = Pattern.compile("https?://json-schema\\.org/draft-07/schema#?");

    private SchemaReader() {}

    /** The schema as it was written. */
    static JsonNode parse(String text) {
        try {
            return StrictJson.MAPPER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            // The parser's asides in brackets speak of its own settings.
            String cause = e.getOriginalMessage()
                    .replaceFirst("(?s) \\((start marker|for \\w+ starting|not recognized|bound as).*|, from `.*", "");
            throw new InvalidInput(place + "not valid JSON: " + cause, e);
        } catch (NumberFormatException e) {
            throw new InvalidInput("a number has an exponent too large to work with. Write a smaller one.", e);
        }
    }

    /** The {@link SchemaRefInliner}, once it has passed every check. */
    static ObjectNode read(String text) {
        JsonNode written = parse(text);
        // Loading the meta-schema is most of the cost, and a test holds the built-in schema to it.
        if (text.equals(Task.BUILT_IN.schema())) {
            return (ObjectNode) written;
        }
        if (!written.isObject()) {
            throw noObjectSchema();
        }
        String draft = StrictJson.text(written, "$schema");
        if (draft != null && !DRAFT_7.matcher(draft).matches()) {
            throw flaw(
                    JsonPointer.compile("/$schema"),
                    "only draft-07 is supported, not " + draft + ". Write \"" + Draft7Schemas.ID
                            + "\" there, or remove the line.");
        }
        checkAgainstMetaSchema(written, "");
        // Draft-07's meta-schema does not look into $defs.
        written.path("$defs")
                .properties()
                .forEach(entry -> checkAgainstMetaSchema(entry.getValue(), "/$defs/" + entry.getKey()));
        return checkRoot(SchemaRefInliner.of(written));
    }

    static InvalidInput flaw(JsonPointer place, String problem) {
        return new InvalidInput((place.matches() ? "/" : place) + ": " + problem);
    }

    private static void checkAgainstMetaSchema(JsonNode schema, String place) {
        // Of the errors of an anyOf's branches, the deepest one names the real mistake.
        Optional<Error> deepest = Draft7Schemas.checkAgainstMetaSchema(schema).stream()
                .max(Comparator.comparingInt(
                        error -> error.getInstanceLocation().getNameCount()));
        if (deepest.isPresent()) {
            throw new InvalidInput(
                    place + Draft7Schemas.message(deepest.get()) + ". Write this keyword as draft-07 defines it.");
        }
    }

    private static ObjectNode checkRoot(JsonNode plain) {
        if (!(plain instanceof ObjectNode root)
                || (root.has("type") && !"object".equals(StrictJson.text(root, "type")))) {
            throw noObjectSchema();
        }
        int fields = CombinatorMerger.flatten(root.put("type", "object"), true)
                .path("properties")
                .size();
        if (fields == 0) {
            throw noObjectSchema();
        }
        if (fields > MAX_FIELDS) {
            throw new InvalidInput("/properties: a ticket can have " + MAX_FIELDS + " fields, and this one has "
                    + fields + ". Remove some.");
        }
        return root;
    }

    private static InvalidInput noObjectSchema() {
        return flaw(
                JsonPointer.empty(),
                "a ticket is an object with fields. Start the schema with"
                        + " {\"type\": \"object\", \"properties\": {...}}, and name at least one.");
    }
}
