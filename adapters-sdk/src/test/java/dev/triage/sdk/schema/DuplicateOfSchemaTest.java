package dev.triage.sdk.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.Task;
import dev.triage.domain.ValidationResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuplicateOfSchemaTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'object','properties':{'a':{'type':'integer'}},'required':['a'],'additionalProperties':false}",
                "{'$ref':'#/definitions/t','definitions':{'t':{'properties':{'a':{'type':'integer'}},'required':['a'],'additionalProperties':false}}}",
                "{'allOf':[{'properties':{'a':{'type':'integer'}},'additionalProperties':false},{'required':['a']}]}",
                "{'properties':{'a':{'type':'integer'}},'minProperties':1,'maxProperties':1,'propertyNames':{'maxLength':1}}"
            })
    void aClosedSchemaGainsTheFieldAndKeepsItsRules(String schema) {
        String asked = DuplicateOfSchema.applyTo(new Task(schema.replace('\'', '"'), "", true))
                .schema();
        SchemaValidator validator = SchemaValidator.of(asked);

        assertThat(List.of("{'a':1,'duplicate_of':null}", "{'a':1,'duplicate_of':'K-1'}"))
                .allSatisfy(it -> assertThat(validator.validate(it.replace('\'', '"')))
                        .isInstanceOf(ValidationResult.Valid.class));
        assertThat(List.of(
                        "{'a':1}",
                        "{'duplicate_of':null}",
                        "{'a':1,'duplicate_of':7}",
                        "{'a':1,'b':2,'duplicate_of':null}"))
                .allSatisfy(it -> assertThat(validator.validate(it.replace('\'', '"')))
                        .isInstanceOf(ValidationResult.Invalid.class));
        assertThat(BackendSchemas.forMessages(asked).get("properties").propertyNames())
                .containsExactlyInAnyOrder("a", "duplicate_of");
    }

    @Test
    void aSchemasOwnFieldOfThatNameIsLeftAloneOrRefused() {
        Task own = new Task("{\"properties\":{\"duplicate_of\":{\"type\":\"integer\"}}}", "");

        assertThat(DuplicateOfSchema.applyTo(own)).isEqualTo(own);
        assertThatThrownBy(() -> DuplicateOfSchema.applyTo(own.askingForDuplicate(true)))
                .hasMessageContaining("of its own");
    }
}
