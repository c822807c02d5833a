package dev.triage.sdk.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordTicketTypeTest {
    enum Urgency {
        NOW,
        LATER
    }

    record Place(String file, int line) {}

    record Bug(
            @JsonPropertyDescription("One line") String summary,
            Urgency urgency,
            @JsonProperty("needs_human") boolean needsHuman,
            List<String> tags,
            Place place,
            Optional<String> version,
            @Nullable String workaround) {}

    private static final RecordTicketType<Bug> TYPE = new RecordTicketType<>(Bug.class);
    private static final SchemaValidator VALIDATOR = SchemaValidator.of(TYPE.schema());
    private static final String VALUE = """
            {"summary":"Crash on save","urgency":"NOW","needs_human":true,"tags":["io"],\
            "place":{"file":"Save.java","line":7},"version":null,"workaround":null}""";

    @Test
    void aValueThatPassesTheSchemaIsReadAsTheRecord() {
        Ticket ticket = ((ValidationResult.Valid) VALIDATOR.validate(VALUE)).ticket();
        assertThat(TYPE.read(ticket))
                .isEqualTo(new Bug(
                        "Crash on save",
                        Urgency.NOW,
                        true,
                        List.of("io"),
                        new Place("Save.java", 7),
                        Optional.empty(),
                        null));
    }

    @Test
    void theSchemaKeepsTheRecordsOrderAndDescriptions() {
        assertThat(TYPE.schema()).containsSubsequence("summary", "One line", "urgency", "needs_human", "tags", "place");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"NOW\"|\"SOON\"",
                "\"Crash on save\"|null",
                "[\"io\"]|[null]",
                "7|7.5",
                "\"needs_human\":true,|''",
                "\"line\"|\"column\":1,\"line\""
            })
    void theSchemaRefusesWhatTheRecordCannotHold(String right, String wrong) {
        assertThat(VALIDATOR.validate(VALUE.replace(right, wrong))).isInstanceOf(ValidationResult.Invalid.class);
    }

    @Test
    void aTicketOfAnotherSchemaIsRefusedByName() {
        assertThatThrownBy(() -> TYPE.read(new Ticket("{\"summary\":\"Crash\"}", Map.of())))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContainingAll("Bug", "urgency");
    }
}
