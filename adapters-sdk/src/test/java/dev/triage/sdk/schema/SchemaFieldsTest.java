package dev.triage.sdk.schema;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SchemaFieldsTest {
    @Test
    void aTicketThatExtendsAnotherHasTheFieldsOfBoth() {
        assertThat(SchemaFields.of("""
                {"allOf": [{"$ref": "#/definitions/Base"}, {"properties": {"urgent": {"type": "boolean"}}}],
                 "definitions": {
                   "Base": {"properties": {"summary": {"type": "string"}, "level": {"$ref": "#/definitions/A%20level"}}},
                   "A level": {"$ref": "#/definitions/Scale"},
                   "Scale": {"enum": ["low", "high"], "nullable": true}}}"""))
                .containsExactly(
                        entry("summary", List.of()),
                        entry("level", List.of("low", "high")),
                        entry("urgent", List.of("false", "true")));
    }
}
