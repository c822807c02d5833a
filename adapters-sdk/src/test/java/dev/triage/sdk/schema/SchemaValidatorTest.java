package dev.triage.sdk.schema;

import static dev.triage.sdk.schema.Schemas.json;
import static dev.triage.sdk.schema.Schemas.withField;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.ValidationResult;
import dev.triage.domain.ValidationResult.Invalid;
import dev.triage.domain.ValidationResult.Valid;
import dev.triage.sdk.StrictJson;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaValidatorTest {
    private static final SchemaValidator TICKETS = SchemaValidator.of(Task.BUILT_IN.schema());

    @Test
    void aTicketIsCompactAndKeepsItsOrderAndItsDigits() {
        ValidationResult validation = SchemaValidator.of(withField("{}"))
                .validate(
                        json(
                                "{ 'z': 0.10000000000000000000010, 'f': 'text', 'none': null, 'a': [ 12345678901234567890123 ] }"));
        Ticket ticket = ((Valid) validation).ticket();
        assertThat(ticket.json())
                .isEqualTo(
                        json("{'z':0.10000000000000000000010,'f':'text','none':null,'a':[12345678901234567890123]}"));
        assertThat(ticket.fields())
                .containsExactly(
                        Map.entry("z", "0.10000000000000000000010"),
                        Map.entry("f", "text"),
                        Map.entry("a", "[12345678901234567890123]"));
    }

    @Test
    void eachMessageStartsWithItsField() {
        assertThat(((Invalid) TICKETS.validate(json("{'summary':' ','severity':'huge','needs_human':1,'a/b':2}")))
                        .messages())
                .containsExactlyInAnyOrder(
                        "/summary: must be at least 1 characters long, and not blank",
                        json("/severity: must be one of ['low','medium','high','critical']"),
                        "/needs_human: integer found, boolean expected",
                        "/component: is required, but missing",
                        "/a~1b: is not a field of the schema");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'$ref':'#/definitions/level'}                                       | 'LOW'          | 'low'
            {'items':{'$ref':'#/definitions/level'}}                             | ['high','low'] | ['High','low']
            {'properties':{'0':{'const':'Bug'}}}                                 | {'0':'BUG'}    | {'0':'Bug'}
            {'anyOf':[{'type':'null'},{'$ref':'#/definitions/level'}]}           | 'Low'          | 'low'
            {'oneOf':[{'const':'a'},{'const':'b'}]}                              | 'B'            | 'b'
            {'anyOf':[{'$ref':'#/definitions/level'},{'type':'string'}]}         | 'LOW'          | 'LOW'
            {'$ref':'#/definitions/a%20b'}                                       | 4              | 4
            {'minLength':3}                                                      | ' a '          | ' a '
            """)
    void aValueThatFitsButForTheCaseOfAChoiceIsMended(String field, String value, String mended) {
        ValidationResult validation = SchemaValidator.of(withField(field)).validate(json("{'f':" + value + "}"));
        assertThat(((Valid) validation).ticket().json()).isEqualTo(json("{'f':" + mended + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'enum':['ui','UI']}    | 'Ui'
            {'format':'email'}      | 'nobody at example.org'
            {'format':'date'}       | '2026-02-30'
            {'format':'uuid'}       | 'nope'
            {'format':'duration'}   | 'an hour'
            {'minLength':1}         | '\\u00a0\\u200b\\n'
            {'pattern':'^a$'}       | 'a\\n'
            {'maximum':0.1}         | 0.10000000000000000001
            {'multipleOf':3}        | 1e999999999
            """)
    void aValueThatBreaksARuleIsInvalid(String field, String value) {
        assertThat(SchemaValidator.of(withField(field)).validate(json("{'f':" + value + "}")))
                .isInstanceOf(Invalid.class);
    }

    @ParameterizedTest
    @CsvSource({
        "test, Test, false",
        "string, N/A, false",
        "x, '', false",
        "Login fails, N/A, true",
        "test, unknown, true",
        "\u9519, \u7f51, true"
    })
    void aValueIsFillerOnlyIfAllItsFreeTextIs(String summary, String component, boolean valid) {
        ValidationResult validation = TICKETS.validate(json(
                "{'summary':'%s','severity':'low','component':'%s','needs_human':true}".formatted(summary, component)));
        assertThat(validation).isInstanceOf(valid ? Valid.class : Invalid.class);
    }

    @Test
    void oneFreeTextFieldBesideChoicesIsNeverFiller() {
        SchemaValidator validator =
                SchemaValidator.of(withField("{'properties':{'grade':{'anyOf':[{'enum':['A']}]},'tags':{}}}"));
        assertThat(validator.validate(json("{'f':{'grade':'A','tags':['C','R']}}")))
                .isInstanceOf(Valid.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Sorry.", "{\"summary\":", "{} and more", "{\"a\":1,\"a\":2}", "1e99999999999"})
    void textThatIsNotOneJsonValueIsToldApart(String output) {
        assertThat(TICKETS.validate(output)).isInstanceOf(ValidationResult.NotJson.class);
    }

    @Property(seed = "1", tries = 300)
    void noValueOfTheWrongShapeIsATicketAndEveryMessageHasAPlace(@ForAll Map<String, List<BigDecimal>> value) {
        assertThat(((Invalid) TICKETS.validate(StrictJson.write(value))).messages())
                .isNotEmpty()
                .allMatch(message -> message.startsWith("/"));
    }

    @Property(seed = "1", tries = 300)
    void anySummaryComesThroughUnchanged(@ForAll String text) {
        String output = StrictJson.write(
                Map.of("summary", "On " + text, "severity", "HIGH", "component", "", "needs_human", false));
        assertThat(((Valid) TICKETS.validate(output)).ticket().fields())
                .containsEntry("summary", "On " + text)
                .containsEntry("severity", "high");
    }
}
