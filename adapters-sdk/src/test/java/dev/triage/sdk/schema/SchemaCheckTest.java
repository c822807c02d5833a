package dev.triage.sdk.schema;

import static dev.triage.sdk.schema.Schemas.json;
import static dev.triage.sdk.schema.Schemas.withField;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Task;
import dev.triage.domain.ValidationResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'strng'}                              | /properties/f/type: must be one of
            {'minLength':-1}                              | /properties/f/minLength:
            {'items':{'type':7}}                          | /properties/f/items/type:
            {'pattern':'('}                               | /properties/f/pattern:
            {'requried':['a']}                            | /properties/f/requried: draft-07 has no keyword 'requried'. Did you mean 'required'?
            {'anyOf':[{'maxlength':3}]}                   | /properties/f/anyOf/0/maxlength: draft-07 has no keyword 'maxlength'. Did you mean 'maxLength'?
            {'optional':true}                             | /properties/f/optional: draft-07 has no keyword 'optional'. Remove it
            {'prefixItems':[{}]}                          | /properties/f/prefixItems: draft-07 has no keyword 'prefixItems'. Its name there is 'items'
            {'format':'url'}                              | /properties/f/format: the format 'url' cannot be checked
            {'format':'emial'}                            | /properties/f/format: the format 'emial' cannot be checked. Did you mean 'email'?
            {'$ref':'other.json'}                         | /properties/f/$ref: 'other.json' is not a pointer into this file
            {'$ref':'classpath:draft-07/schema'}          | /properties/f/$ref: 'classpath:draft-07/schema' is not a pointer
            {'$ref':'#/definitions/none'}                 | /properties/f/$ref: there is no schema at
            {'$ref':'#'}                                  | /properties/f/$ref: '#' leads back to itself
            {'$ref':'#/properties/f'}                     | /properties/f/$ref: '#/properties/f' leads back to itself
            {'$ref':'#/definitions/level','maxLength':3}  | /properties/f/maxLength: draft-07 ignores a keyword beside $ref
            """)
    void aFlawInAFieldIsNamedWithItsPlace(String field, String message) {
        assertThatThrownBy(() -> SchemaValidator.of(withField(field)))
                .isInstanceOf(InvalidInput.class)
                .hasMessageStartingWith(json(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'$schema':'https://json-schema.org/draft/2020-12/schema'} | /$schema: only draft-07
            {'type':'object',}                                         | line 1, column 18: not valid JSON
            {'type':'object','type':'object'}                          | Duplicate
            {'properties':{'a':{}}} {}                                 | not valid JSON
            ``                                                         | a ticket is an object
            {'properties':{'a':{'maximum':1e99999999999}}}             | exponent too large
            []                                                         | a ticket is an object
            {'type':'array'}                                           | a ticket is an object
            {'type':'object'}                                          | a ticket is an object
            {'properties':{'a':{}},'$defs':{'b':{'type':'txt'}}}       | /$defs/b/type: must be one of
            """)
    void aFileThatIsNoTicketSchemaIsRefused(String schema, String message) {
        assertThatThrownBy(() -> SchemaValidator.of(json(schema)))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void allFlawsAreListedAtOnce() {
        assertThatThrownBy(() -> SchemaValidator.of(json("""
                {'$schema':'https://json-schema.org/draft/2020-12/schema','properties':{'a':{'type':'strng'},
                 'b':{'prefixItems':[{}]},'c':{'$ref':'#/$defs/none'},'d':{'items':{'minLength':-1}},'e':{'format':'emial'}}}""")))
                .hasMessageStartingWith("6 flaws:\n  /$schema: ")
                .hasMessageContainingAll(
                        "That alone is not enough",
                        "\n  /properties/a/type: ",
                        "\n  /properties/b/prefixItems: ",
                        "\n  /properties/c/$ref: ",
                        "\n  /properties/d/items/minLength: ",
                        "\n  /properties/e/format: ");
    }

    @Test
    void anotherDraftIsToldWhetherChangingItsLineIsEnough() {
        String start = "{'$schema':'https://json-schema.org/draft/2020-12/schema','properties':{'a':";

        assertThatThrownBy(() -> SchemaValidator.of(json(start + "{'type':'string'}}}")))
                .hasMessageEndingWith("That is enough: the rest means the same in draft-07.");
        assertThatThrownBy(() -> SchemaValidator.of(json(start + "{'type':'object'}}}")))
                .hasMessageContainingAll("not enough", "no named fields");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name':'ticket','strict':true,'schema':%s}                        | schema
            {'type':'json_schema','json_schema':{'name':'ticket','schema':%s}} | schema
            {'name':'file_ticket','input_schema':%s}                           | input_schema
            """)
    void aWrapperIsToldToKeepOnlyItsSchema(String wrapper, String member) {
        assertThatThrownBy(() -> SchemaValidator.of(json(wrapper.formatted("{'properties':{'a':{}}}"))))
                .hasMessageStartingWith("this is a request's wrapper")
                .hasMessageEndingWith("Make the value of \"" + member + "\" the whole file.");
        assertThatThrownBy(() -> SchemaValidator.of(json(wrapper.formatted("{'properties':{'a':{'type':'txt'}}}"))))
                .hasMessageContainingAll("2 flaws", "/properties/a/type");
    }

    @Test
    void aFieldForTheModelsReasoningDrawsAWarningAtAnyDepth() {
        assertThat(ReasoningFields.warning(json("{'properties':{'reasoning':{}}}")))
                .get()
                .asString()
                .contains("\"reasoning\"");
        assertThat(ReasoningFields.warning(withField("{'items':{'properties':{'chainOfThought':{}}}}")))
                .isPresent();
        assertThat(ReasoningFields.warning(json("{'properties':{'reason':{'description':'reasoning'}}}")))
                .isEmpty();
    }

    @Test
    void aThousandFieldsAreTheMost() {
        assertThat(SchemaValidator.of(withFields(1_000)).validate("{}")).isInstanceOf(ValidationResult.Valid.class);
        assertThatThrownBy(() -> SchemaValidator.of(withFields(1_001))).hasMessageContaining("this one has 1001");
    }

    @Test
    void referencesThatMultiplyAreRefusedBeforeTheyFillTheMemory() {
        String doubling = IntStream.range(0, 28)
                .mapToObj(n -> "'d%d':{'allOf':[{'$ref':'#/$defs/d%d'},{'$ref':'#/$defs/d%<d'}]}".formatted(n, n + 1))
                .collect(Collectors.joining(","));
        assertThatThrownBy(
                        () -> SchemaValidator.of(json("{'properties':{'a':{}},'$defs':{" + doubling + ",'d28':{}}}")))
                .hasMessageContaining("20000 parts");
    }

    @Test
    void aSchemaAsAGeneratorWritesItIsAccepted() {
        SchemaValidator validator = SchemaValidator.of("\uFEFF" + json("""
                {'$schema':'https://json-schema.org/draft-07/schema','$id':'ticket.json','$ref':'#/$defs/Ticket','x-by':{'tool':1},
                 '$defs':{'Ticket':{'type':'object','properties':{'requried':{'$id':'#/r','type':'integer','deprecated':true}}}}}"""));
        assertThat(validator.validate(json("{'requried':1}"))).isInstanceOf(ValidationResult.Valid.class);
        assertThat(validator.validate(json("{'requried':'one'}"))).isInstanceOf(ValidationResult.Invalid.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'oneOf':[{'const':1},{'const':2}],'discriminator':{'propertyName':'k'}} | 1     | 3
            {'type':'string','format':'path'}                                        | 'a/b' | 1
            {'type':'string','format':'starts_with','pattern':'^A-.*'}               | 'A-1' | 'B-1'
            {'type':'integer','format':'int32','example':3,'xml':{'name':'n'}}       | 3     | 'x'
            {'type':'string','markdownDescription':'*Short*'}                        | 'ab'  | 1
            {'type':'string','enum':['a'],'nullable':true}                           | null  | 'b'
            {'$ref':'#/definitions/level','nullable':true}                           | null  | 'b'
            {'type':'string','nullable':false}                                       | 'ab'  | null
            """)
    void whatPydanticZodAndOpenApiAddIsUnderstood(String field, String good, String bad) {
        SchemaValidator validator = SchemaValidator.of(withField(field));
        assertThat(validator.validate(json("{'f':" + good + "}"))).isInstanceOf(ValidationResult.Valid.class);
        assertThat(validator.validate(json("{'f':" + bad + "}"))).isInstanceOf(ValidationResult.Invalid.class);
    }

    @Test
    void theBuiltInSchemaPassesTheChecksAndWhiteSpaceIsNoChange() {
        String spaced = Task.BUILT_IN.schema().replace(",", " ,\r\n\t");
        assertThat(SchemaValidator.of(spaced).schema()).isEqualTo(Task.BUILT_IN.schema());
    }

    private static String withFields(int count) {
        return json(IntStream.range(0, count)
                .mapToObj(n -> "'f" + n + "':{}")
                .collect(Collectors.joining(",", "{'properties':{", "}}")));
    }
}
