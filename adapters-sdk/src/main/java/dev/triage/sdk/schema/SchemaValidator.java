package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.Validation;
import dev.triage.ports.Validator;
import dev.triage.sdk.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Holds a model's output to the user's whole schema, whatever part of it the backend enforced. */
public final class SchemaValidator implements Validator {
    /** A mended choice can switch on a condition that has choices of its own. */
    private static final int MENDING_ROUNDS = 3;
    /** Checking that 1e999999999 is a multiple of 3 would fill the memory. */
    private static final int MAX_EXPONENT = 1_000;

    private final String schema;
    private final Schema compiled;
    private final Filler filler;

    private SchemaValidator(String schema, JsonNode plain) {
        this.schema = schema;
        this.compiled = Draft7.compile(plain);
        this.filler = new Filler(plain);
    }

    /** Throws {@link InvalidInput} with the place of the flaw and its cure, but not the file's name. */
    public static SchemaValidator of(String schemaJson) {
        try {
            return new SchemaValidator(Json.write(SchemaReader.parse(schemaJson)), SchemaReader.read(schemaJson));
        } catch (SchemaException e) {
            throw new InvalidInput("the schema cannot be used: " + e.getMessage(), e);
        }
    }

    /** The schema as compact JSON, so that a change of white space makes no new task. */
    public String schema() {
        return schema;
    }

    @Override
    public Validation validate(String output) {
        JsonNode value = Json.parse(output);
        if (value.isMissingNode()) {
            return new Validation.NotJson();
        }
        if (holdsAbsurdNumber(value)) {
            return new Validation.Invalid(List.of("/: holds a number with an exponent beyond " + MAX_EXPONENT));
        }
        List<Error> errors = compiled.validate(value);
        for (int round = 0; round < MENDING_ROUNDS && !errors.isEmpty() && EnumCase.mend(value, errors); round++) {
            errors = compiled.validate(value);
        }
        List<String> messages = errors.isEmpty()
                ? filler.messages(value)
                : errors.stream().map(Draft7::message).distinct().toList();
        return messages.isEmpty() ? new Validation.Valid(ticket(value)) : new Validation.Invalid(messages);
    }

    private static boolean holdsAbsurdNumber(JsonNode value) {
        return value.isBigDecimal()
                ? Math.abs((long) value.decimalValue().scale()) > MAX_EXPONENT
                : value.isContainer() && value.valueStream().anyMatch(SchemaValidator::holdsAbsurdNumber);
    }

    private static Ticket ticket(JsonNode value) {
        Map<String, String> fields = new LinkedHashMap<>();
        value.forEachEntry((name, field) -> {
            if (!field.isNull()) {
                fields.put(name, field.isString() ? field.stringValue() : Json.write(field));
            }
        });
        return new Ticket(Json.write(value), fields);
    }
}
