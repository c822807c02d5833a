package dev.triage.sdk.schema;

import com.networknt.schema.Error;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import dev.triage.ports.out.OutputValidator;
import dev.triage.sdk.StrictJson;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Holds a model's output to the user's whole schema, whatever part of it the backend enforced. */
public final class SchemaValidator implements OutputValidator {
    /** A mended choice can switch on a condition that has choices of its own. */
    private static final int MENDING_ROUNDS = 3;
    /** Checking that 1e999999999 is a multiple of 3 would fill the memory. */
    private static final int MAX_EXPONENT = 1_000;

    private final String schema;
    private final Schema compiled;
    private final FillerDetector filler;

    private SchemaValidator(String schema, JsonNode plain) {
        this.schema = schema;
        this.compiled = Draft7Schemas.compile(plain);
        this.filler = new FillerDetector(plain);
    }

    /** Throws {@link InvalidInput} with the place of the flaw and its cure, but not the file's name. */
    public static SchemaValidator of(String schemaJson) {
        try {
            return new SchemaValidator(StrictJson.write(SchemaReader.parse(schemaJson)), SchemaReader.read(schemaJson));
        } catch (SchemaException e) {
            throw new InvalidInput("the schema cannot be used: " + e.getMessage(), e);
        }
    }

    /** The schema as compact JSON, so that a change of white space makes no new task. */
    public String schema() {
        return schema;
    }

    @Override
    public ValidationResult validate(String output) {
        JsonNode value = StrictJson.parse(output);
        if (value.isMissingNode()) {
            return new ValidationResult.NotJson();
        }
        if (holdsAbsurdNumber(value)) {
            return new ValidationResult.Invalid(List.of("/: holds a number with an exponent beyond " + MAX_EXPONENT));
        }
        List<Error> errors = compiled.validate(value);
        for (int round = 0; round < MENDING_ROUNDS && !errors.isEmpty() && EnumCaseFixer.mend(value, errors); round++) {
            errors = compiled.validate(value);
        }
        List<String> messages = errors.isEmpty()
                ? filler.messages(value)
                : errors.stream().map(Draft7Schemas::message).distinct().toList();
        return messages.isEmpty() ? new ValidationResult.Valid(ticket(value)) : new ValidationResult.Invalid(messages);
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
                fields.put(name, field.isString() ? field.stringValue() : StrictJson.write(field));
            }
        });
        return new Ticket(StrictJson.write(value), fields);
    }
}
