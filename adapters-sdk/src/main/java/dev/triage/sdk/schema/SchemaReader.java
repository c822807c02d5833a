package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import com.networknt.schema.path.NodePath;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.sdk.StrictJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns a schema's text into a tree that is fit for use, or says where it is not. */
final class SchemaReader {
    private static final int MAX_FIELDS = 1_000;
    private static final Pattern DRAFT_7 = Pattern.compile("https?://json-schema\\.org/draft-07/schema#?");

    private static final String NO_OBJECT = "/: a ticket is an object with fields. Start the schema with"
            + " {\"type\": \"object\", \"properties\": {...}}, and name at least one.";

    /** Where a response format or a tool's definition keeps its schema. */
    private static final List<String> WRAPPED = List.of(
            "/schema",
            "/json_schema/schema",
            "/response_format/json_schema/schema",
            "/format/schema",
            "/parameters",
            "/function/parameters",
            "/input_schema");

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

    /** The schema with its references written out. Throws {@link InvalidInput} with every flaw that it has. */
    static ObjectNode read(String text) {
        JsonNode written = parse(text);
        // Loading the meta-schema is most of the cost, and a test holds the built-in schema to it.
        if (text.equals(Task.BUILT_IN.schema())) {
            return (ObjectNode) written;
        }
        List<String> found = new ArrayList<>();
        Optional<String> wrapped = wrappedAt(written);
        wrapped.ifPresent(place ->
                found.add("this is a request's wrapper around a schema, such as OpenAI's {name, strict, schema}."
                        + " Make the value of \"" + place.substring(place.lastIndexOf('/') + 1)
                        + "\" the whole file."));
        JsonNode schema = wrapped.map(written::at).orElse(written);
        SchemaFlaws flaws = new SchemaFlaws();
        ObjectNode plain = check(schema, flaws);
        String draft = StrictJson.text(schema, "$schema");
        if (draft != null && !DRAFT_7.matcher(draft).matches()) {
            List<String> more = flaws.isEmpty() ? BackendSchemas.flawsForMessages(plain) : List.of();
            found.add("/$schema: only draft-07 is supported, not " + draft + ". Write \"" + Draft7Schemas.ID
                    + "\" there, or remove the line. "
                    + (flaws.isEmpty() && more.isEmpty()
                            ? "That is enough: the rest means the same in draft-07."
                            : "That alone is not enough: mend the flaws below too."));
            found.addAll(more);
        }
        found.addAll(flaws.all());
        SchemaFlaws.refuse(found);
        return plain;
    }

    private static Optional<String> wrappedAt(JsonNode written) {
        return written.has("properties")
                ? Optional.empty()
                : WRAPPED.stream().filter(place -> written.at(place).isObject()).findFirst();
    }

    private static ObjectNode check(JsonNode schema, SchemaFlaws flaws) {
        if (schema.isObject()) {
            checkAgainstMetaSchema(schema, "", flaws);
            // Draft-07's meta-schema does not look into $defs.
            schema.path("$defs").forEachEntry((name, part) -> checkAgainstMetaSchema(part, "/$defs/" + name, flaws));
        }
        boolean wellFormed = flaws.isEmpty();
        if (!(SchemaRefInliner.of(schema, flaws) instanceof ObjectNode root)
                || (root.has("type") && !"object".equals(StrictJson.text(root, "type")))) {
            flaws.add(NO_OBJECT);
            return StrictJson.MAPPER.createObjectNode();
        }
        root.put("type", "object");
        if (wellFormed) {
            int fields = CombinatorMerger.flatten(root, true).path("properties").size();
            if (fields == 0 && flaws.isEmpty()) {
                flaws.add(NO_OBJECT);
            } else if (fields > MAX_FIELDS) {
                flaws.add("/properties: a ticket can have " + MAX_FIELDS + " fields, and this one has " + fields
                        + ". Remove some.");
            }
        }
        return root;
    }

    private static void checkAgainstMetaSchema(JsonNode schema, String prefix, SchemaFlaws flaws) {
        Map<NodePath, Error> byPlace = new LinkedHashMap<>();
        Draft7Schemas.checkAgainstMetaSchema(schema)
                .forEach(error -> byPlace.putIfAbsent(error.getInstanceLocation(), error));
        // Of the errors of an anyOf's branches, the deepest one names the real mistake.
        for (NodePath place : List.copyOf(byPlace.keySet())) {
            for (NodePath above = place.getParent(); above != null; above = above.getParent()) {
                byPlace.remove(above);
            }
        }
        byPlace.values()
                .forEach(error -> flaws.add(
                        prefix + Draft7Schemas.message(error) + ". Write this keyword as draft-07 defines it."));
    }
}
