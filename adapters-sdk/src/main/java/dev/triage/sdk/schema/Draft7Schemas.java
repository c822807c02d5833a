package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.Keyword;
import com.networknt.schema.keyword.KeywordValidator;
import com.networknt.schema.keyword.MinLengthValidator;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.regex.JoniRegularExpressionFactory;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** The validation library, set up for draft-07 with formats asserted and English messages. It fetches nothing. */
final class Draft7Schemas {
    static final String ID = "http://json-schema.org/draft-07/schema#";

    private static final SchemaRegistryConfig CONFIG = SchemaRegistryConfig.builder()
            .formatAssertionsEnabled(true)
            .locale(Locale.ENGLISH)
            .regularExpressionFactory(JoniRegularExpressionFactory.getInstance())
            .build();
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDialect(
            Dialect.builder(Dialects.getDraft7())
                    .keyword(new VisibleMinLength())
                    .build(),
            registry ->
                    registry.schemaRegistryConfig(CONFIG).schemaLoader(loader -> loader.fetchRemoteResources(false)));

    private Draft7Schemas() {}

    static Schema compile(JsonNode schema) {
        Schema compiled = REGISTRY.getSchema(schema);
        compiled.initializeValidators();
        return compiled;
    }

    static List<Error> checkAgainstMetaSchema(JsonNode schema) {
        return REGISTRY.getSchema(SchemaLocation.of(ID)).validate(schema);
    }

    /** Starts with the pointer of the field at fault. For a missing or a surplus field, that is not its object's. */
    static String message(Error error) {
        NodePath place = error.getInstanceLocation();
        String field = error.getProperty();
        return switch (String.valueOf(error.getKeyword())) {
            case "required" -> place.append(field) + ": is required, but missing";
            case "additionalProperties" -> place.append(field) + ": is not a field of the schema";
            case "enum" -> pointer(place) + ": must be one of " + error.getSchemaNode();
            case "minLength" ->
                pointer(place) + ": " + error.getMessage()
                        + (FillerDetector.isBlank(error.getInstanceNode().asString("")) ? ", and not blank" : "");
            default -> pointer(place) + ": " + error.getMessage();
        };
    }

    private static String pointer(NodePath place) {
        return place.getNameCount() == 0 ? "/" : place.toString();
    }

    /** {@code minLength}, for which white space alone counts as nothing. */
    private static final class VisibleMinLength implements Keyword {
        @Override
        public String getValue() {
            return "minLength";
        }

        @Override
        public KeywordValidator newValidator(SchemaLocation at, JsonNode limit, Schema parent, SchemaContext context) {
            return new MinLengthValidator(at, limit, parent, context) {
                @Override
                public void validate(ExecutionContext execution, JsonNode value, JsonNode root, NodePath place) {
                    boolean blank = value.isString() && FillerDetector.isBlank(value.stringValue());
                    super.validate(execution, blank ? StringNode.valueOf("") : value, root, place);
                }
            };
        }
    }
}
