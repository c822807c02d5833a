package dev.triage.sdk.schema;

import static dev.triage.sdk.schema.Schemas.json;
import static dev.triage.sdk.schema.Schemas.withField;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.sdk.StrictJson;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class WireSchemasTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'string','description':'Short.','maxLength':9}  | {'type':'string','description':'Short. {\\'maxLength\\':9}'}
            {'minimum':1}                                           | {'type':'number','description':'{\\'minimum\\':1}'}
            {'anyOf':[false,{'type':'null'}]}                       | {'anyOf':[{'type':'null'}]}
            true                                                    | {'type':'string'}
            {'type':'string','format':'email','pattern':'^a{2}'}    | {'type':'string','format':'email','pattern':'^a{2}'}
            {'format':'iri','pattern':'(?=a)'}                      | {'type':'string','description':'{\\'format\\':\\'iri\\',\\'pattern\\':\\'(?=a)\\'}'}
            {'$ref':'#/definitions/level','title':'L','x-a':1}      | {'title':'L','type':'string','enum':['low','High']}
            {'allOf':[{'$ref':'#/definitions/level'}],'title':'L'}  | {'title':'L','type':'string','enum':['low','High']}
            {'type':['string','null'],'enum':['a',null]}            | {'anyOf':[{'type':'string','enum':['a']},{'type':'null','enum':[null]}]}
            {'type':'string','oneOf':[{'format':'uri'},{'const':'a'}]} | {'anyOf':[{'type':'string','format':'uri'},{'type':'string','enum':['a']}]}
            {'type':'string','title':'T','nullable':true}           | {'title':'T','anyOf':[{'type':'string'},{'type':'null'}]}
            {'allOf':[{'enum':['a','b']},{'enum':['b','c']}]}       | {'type':'string','enum':['b']}
            {'propertyNames':{'enum':['a']},'additionalProperties':{'type':'integer'}} | {'type':'object','properties':{'a':{'type':'integer'}},'required':[],'additionalProperties':false}
            {'type':'array','minItems':2}                           | {'type':'array','items':{'type':'string'},'description':'{\\'minItems\\':2}'}
            {'allOf':[{'properties':{'a':{}}},{'required':['b']}]}  | {'type':'object','properties':{'b':{'type':'string'},'a':{'type':'string'}},'required':['b'],'additionalProperties':false}
            """)
    void theMessagesApiGetsWhatItTakesAndTheRestAsADescription(String field, String wire) {
        assertThat(BackendSchemas.forMessages(withField(field)).at("/properties/f"))
                .isEqualTo(StrictJson.parse(json(wire)));
    }

    @Test
    void requiredFieldsComeFirstAndConditionalOnesCanBeWritten() {
        ObjectNode wire = BackendSchemas.forMessages(json("{'properties':{'a':{},'b':{},'no':false},'required':['b'],"
                + "'if':{'required':['a']},'then':{'properties':{'c':{'type':'integer'}}}}"));
        assertThat(wire.get("properties").propertyNames()).containsExactly("b", "a", "c");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"25|{}|25 optional fields", "17|{'type':['string','null']}|17 fields with a choice"})
    void aSchemaPastTheLimitsOfTheMessagesApiIsRefusedForItAlone(int count, String field, String message) {
        String schema = json(IntStream.range(0, count)
                .mapToObj(n -> "'f" + n + "':" + field)
                .collect(Collectors.joining(",", "{'properties':{", "}}")));
        assertThatThrownBy(() -> BackendSchemas.forMessages(schema))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(message);
        assertThat(BackendSchemas.forAgent(schema).get("properties")).hasSize(count);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'object'}",
                "{'type':'object','additionalProperties':{'type':'string'}}",
                "{'items':{'patternProperties':{'^a':{}},'additionalProperties':false}}"
            })
    void aMapThatCouldOnlyComeBackEmptyIsRefusedForTheMessagesApiAlone(String field) {
        assertThatThrownBy(() -> BackendSchemas.forMessages(withField(field)))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith("The schema's field \"f\" holds an object with no named fields");
        assertThat(BackendSchemas.forAgent(withField(field)).at("/properties/f"))
                .isEqualTo(StrictJson.parse(json(field)));
    }

    @Test
    void aLongPatternIsDescribedAndNotCompiled() {
        String field = "{'format':'date','pattern':'" + "(a|b)".repeat(40) + "'}";
        assertThat(BackendSchemas.forMessages(withField(field))
                        .at("/properties/f")
                        .propertyNames())
                .containsExactly("type", "format", "description");
    }

    @Test
    void aToolsInputHoldsNoTuple() {
        assertThat(BackendSchemas.forAgent(withField("{'items':{'items':[{'type':'integer'}]}}"))
                        .at("/properties/f/items/items"))
                .isEqualTo(StrictJson.parse(json("{'type':'integer'}")));
    }

    @Test
    void theExecutableGetsEveryRuleAndNoWordThatItRefuses() {
        assertThat(BackendSchemas.forAgent(withField("{'maxLength':9,'x-note':1,'deprecated':true}")))
                .isEqualTo(StrictJson.parse(
                        json("{'type':'object','required':['f'],'properties':{'f':{'maxLength':9}}}")));
    }
}
