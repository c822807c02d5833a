package dev.triage.sdk.schema;

import dev.triage.domain.Spelling;
import dev.triage.sdk.StrictJson;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** The words of draft-07. The meta-schema lets any other word pass, and then nothing enforces it. */
final class Draft7Keywords {
    /** Their value is a schema or a list of schemas. */
    static final Set<String> NESTING = words(
            "items additionalItems contains additionalProperties propertyNames if then else allOf anyOf oneOf not");

    /** Their value maps names to schemas. */
    static final Set<String> NAMING = words("properties patternProperties dependencies definitions $defs");

    /** They tell the model about a field. */
    static final Set<String> ANNOTATIONS = words("title description default examples");

    /** {@link SchemaRefInliner} says these in other words. */
    static final Set<String> REWRITTEN = words("$ref nullable");

    private static final Set<String> INERT = words(
            "$schema $id $comment definitions $defs deprecated readOnly writeOnly contentMediaType contentEncoding"
                    // The notes of OpenAPI, Pydantic and editors.
                    + " discriminator example externalDocs xml markdownDescription enumDescriptions markdownEnumDescriptions enumNames");
    private static final Set<String> ASSERTIONS = words("$ref type enum const required format pattern minLength"
            + " maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems uniqueItems"
            + " minProperties maxProperties nullable");
    private static final Set<String> ALL = Stream.of(NESTING, NAMING, ANNOTATIONS, INERT, ASSERTIONS)
            .flatMap(Set::stream)
            .collect(Collectors.toSet());
    private static final Set<String> FORMATS = words("date-time date time duration email idn-email hostname"
            + " idn-hostname ipv4 ipv6 uri uri-reference iri iri-reference uri-template uuid json-pointer"
            + " relative-json-pointer regex");
    /** OpenAPI and Pydantic say with these how a program holds a value. They are no rule. */
    private static final Set<String> HINTS =
            words("int32 int64 float double decimal byte binary password path file-path directory-path");
    /** What later drafts renamed. */
    private static final Map<String, String> RENAMED =
            Map.of("prefixItems", "items", "dependentRequired", "dependencies", "dependentSchemas", "dependencies");

    private Draft7Keywords() {}

    /** Whether the keyword means nothing to the validator or to the model. */
    static boolean isInert(String keyword) {
        return INERT.contains(keyword) || keyword.startsWith("x-");
    }

    /** Finds whatever in one subschema looks like a rule but would not be enforced. */
    static void check(JsonNode schema, JsonPointer place, SchemaFlaws flaws) {
        for (String keyword : schema.propertyNames()) {
            if (!ALL.contains(keyword) && !isInert(keyword)) {
                flaws.add(
                        place.appendProperty(keyword),
                        "draft-07 has no keyword \"" + keyword + "\". "
                                + Optional.ofNullable(RENAMED.get(keyword))
                                        .map(name -> "Its name there is \"" + name + "\".")
                                        .or(() -> suggest(keyword, ALL))
                                        .orElse("Remove it, or start its name with x- to keep it as a note."));
            } else if (schema.has("$ref")
                    && !REWRITTEN.contains(keyword)
                    && !isInert(keyword)
                    && !ANNOTATIONS.contains(keyword)) {
                flaws.add(
                        place.appendProperty(keyword),
                        "draft-07 ignores a keyword beside $ref. Move the $ref into an allOf.");
            }
        }
        String format = StrictJson.text(schema, "format");
        // Zod gives a format of its own with the pattern that checks it.
        if (format != null && !FORMATS.contains(format) && !HINTS.contains(format) && !schema.has("pattern")) {
            flaws.add(
                    place.appendProperty("format"),
                    "the format \"" + format + "\" cannot be checked. "
                            + suggest(format, FORMATS).orElse("Remove it, or use a pattern."));
        }
    }

    static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    private static Optional<String> suggest(String typed, Set<String> known) {
        return Spelling.nearest(typed, known.stream().sorted().toList(), typed.length() > 4 ? 2 : 1)
                .map(word -> "Did you mean \"" + word + "\"?");
    }
}
