package dev.triage.sdk.schema;

import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.module.jackson.JacksonOption;
import com.github.victools.jsonschema.module.jackson.JacksonSchemaModule;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A Java record as the type of a ticket. Jackson's annotations name and describe its fields. */
public record RecordTicketType<T extends Record>(Class<T> type) {
    /** Every field is required. One that is {@code Optional} or {@code @Nullable} may be null. */
    public String schema() {
        SchemaGeneratorConfigBuilder config = new SchemaGeneratorConfigBuilder(
                        SchemaVersion.DRAFT_7, OptionPreset.PLAIN_JSON)
                .with(new JacksonSchemaModule(
                        JacksonOption.FLATTENED_ENUMS_FROM_JSONVALUE, JacksonOption.FLATTENED_ENUMS_FROM_JSONPROPERTY))
                .with(Option.FORBIDDEN_ADDITIONAL_PROPERTIES_BY_DEFAULT, Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES);
        config.forFields().withRequiredCheck(field -> true).withNullableCheck(RecordTicketType::nullable);
        config.forTypesInGeneral()
                .withPropertySorter(Comparator.comparing(field -> 0)); // The model answers in the record's order.
        return new SchemaGenerator(config.build()).generateSchema(type).toString();
    }

    /** Throws {@link InvalidInput} if the ticket does not fit, as one from an earlier schema may not. */
    public T read(Ticket ticket) {
        try {
            return JsonMapper.shared()
                    .readerFor(type)
                    .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                    .readValue(ticket.json());
        } catch (JacksonException e) {
            throw new InvalidInput("A ticket does not fit " + type.getName() + ": " + e.getOriginalMessage(), e);
        }
    }

    /** Null leaves the decision to the library. */
    private static @Nullable Boolean nullable(FieldScope field) {
        boolean marked = field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class);
        return (marked && !field.isFakeContainerItemScope()) ? true : null;
    }
}
