package dev.triage.sdk.schema;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Fields that ask the model to write its reasoning out, as schemas made for other models often do. */
public final class ReasoningFields {
    private static final Pattern NAME =
            Pattern.compile("(?i).*(?:reasoning|thinking|chain.?of.?thought|thought.?process|scratchpad).*|thoughts?");

    private ReasoningFields() {}

    /** For a schema that has passed its checks. */
    public static Optional<String> warning(String schema) {
        return names(SchemaRefInliner.of(SchemaReader.parse(schema), new SchemaFlaws()))
                .filter(NAME.asMatchPredicate())
                .findFirst()
                .map(
                        name -> "The schema's field \"" + name
                                + "\" asks for the model's reasoning. The service may refuse such"
                                + " a request, and bills the refusal. Remove the field, or ask for the report's evidence instead.");
    }

    private static Stream<String> names(JsonNode schema) {
        return Stream.concat(
                schema.path("properties").propertyNames().stream(),
                schema.valueStream().flatMap(ReasoningFields::names));
    }
}
