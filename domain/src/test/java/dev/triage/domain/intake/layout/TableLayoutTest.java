package dev.triage.domain.intake.layout;

import static dev.triage.domain.intake.layout.TableFixture.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.ColumnChoice;
import dev.triage.domain.intake.ColumnUse;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import dev.triage.domain.intake.rules.IntakeRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableLayoutTest {
    private final Map<Long, ColumnUse> ledger = new HashMap<>();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            Fall|Kurz|Was / F-1|It fails badly|a b c d / F-2|It is slow|e f g h ; KEY TITLE TEXT
            title|Sak / A|F-1 / B|F-2 / C|F-3                 ; - KEY
            title|Sak / A|F-1 / B|F-2                         ; - LEFT_OUT
            title|Sak / A|F-1 / B|F-2 / C|F-3 / D|            ; - LEFT_OUT
            title|Stimmen / A|1 / B|2 / C|3                   ; - LEFT_OUT
            Lfd|title / 1|A / 2|B                             ; KEY -
            Lfd|title / 1|A / 1|B                             ; LEFT_OUT -
            Tag|title / 1|A / 2|B                             ; LEFT_OUT -
            Wann|title / 2024-01-02|A / 2024-01-03|B          ; LEFT_OUT -
            Lfd|title / a|A / b|B                             ; LEFT_OUT -
            Lfd|title|caseId / 1|A|7 / 2|B|8                  ; LEFT_OUT - KEY
            title|caseId / A|7 / B|                           ; - LEFT_OUT
            caseId|title / 7|A / |B                           ; KEY -
            parentId|title / 7|A / 8|B                        ; LEFT_OUT -
            id|title|caseId / 1|A|7 / 2|B|8                   ; - - LEFT_OUT
            Bug|Kurz / B-1|It fails badly / B-2|It is slow    ; KEY TITLE
            Bug|steps / It fails|x                            ; - -
            summary|steps / 404|x                             ; - -
            id|Comment / 1|It fails when I pay                ; - TEXT
            id|title|Comment / 1|A|It fails when I pay        ; - - -
            Wo|Case Title / on the page|Fails / in the app|Slow ; DETAIL TITLE
            Case Title|steps / T-1|x / T-1b|y                 ; LEFT_OUT -
            Kurz|steps / It fails|x / It hangs|y              ; DETAIL -
            Kurz|steps / It fails badly|x / It fails badly|y  ; LEFT_OUT -
            Kurz|steps / It fails~so badly|x                  ; TEXT -
            Kurz|steps / It fails badly|x / |y                ; LEFT_OUT -
            id|Kurz|steps / 1|It fails badly|x / ||y          ; - TITLE -
            Lfd|Kurz|steps / 1|It fails badly|x / ||y         ; KEY TITLE -
            Kurz|body / It fails badly|a b c d                ; TITLE -
            Kurz|body / It fails badly|a b c                  ; LEFT_OUT -
            name|body / It fails badly|a                      ; TITLE -
            name|body / It fails|a                            ; LEFT_OUT -
            Wer|steps / Ann Mary Lee|x / Bo van Dam|y         ; LEFT_OUT -
            Project goal|steps / We sell all books|x          ; LEFT_OUT -
            title|Kurz / A|It fails so badly                  ; - TEXT
            title|現象 / A|ボタンが反応しない                    ; - TEXT
            title|Erwartet / A|ok                              ; - LEFT_OUT
            title|Expectation / A|ok                          ; - TEXT
            title|Expected on / A|2024-01-02                  ; - LEFT_OUT
            title|Test result / A|20 / B|40                   ; - DETAIL
            title|Test result / A|Fail / B|Fail               ; - LEFT_OUT
            title|Client version / A|1.2.10                   ; - DETAIL
            title|Found by / A|a b c d e f g h i j k          ; - LEFT_OUT
            title|Found by / A|a b c d e f g h i j k l        ; - TEXT
            title|Fix type / A|a b c d e                      ; - LEFT_OUT
            title|Fix type / A|a b c d e f                    ; - TEXT
            title|Fix date / A|Mon Jan 01 2024 10:00 GMT (Universal Time) ; - LEFT_OUT
            title|Von / A|Ann Lee at <ann@example.com>        ; - LEFT_OUT
            title|Bild / A|a shot of it.png / B|a b c d.png / C|a b c.gif / D|no shot was taken ; - LEFT_OUT
            title|Bild / A|a shot of it.png / B|a b c d.png / D|no shot was taken ; - TEXT
            title|Objekt / A|{"a": "b c d e"}                 ; - LEFT_OUT
            title|meta.value|meta.text / A|a b c d|a b c d e  ; - LEFT_OUT TEXT
            title|meta.value / A|a                            ; - LEFT_OUT
            title|meta.other / A|a b c d                      ; - LEFT_OUT
            title|milestone.description / A|a b c d           ; - LEFT_OUT
            title|body|meta.value / A||a b c d                ; - - LEFT_OUT
            title|Was|meta.value / A|a b c d|a b c d          ; - TEXT LEFT_OUT
            """)
    void theValuesDecideWhereTheNamesDoNot(String table, String uses) {
        assertThat(uses(table, IntakeOptions.NONE)).isEqualTo(uses);
    }

    @Test
    void aTitleHasAtMostTwoHundredCharacters() {
        assertThat(uses("Kurz / a b c " + "d".repeat(194), IntakeOptions.NONE)).isEqualTo("TITLE");
        assertThat(uses("Lang / a b c " + "d".repeat(195), IntakeOptions.NONE)).isEqualTo("TEXT");
    }

    @Test
    void tomorrowsValuesCannotChangeAStoredLayout() {
        uses("Fall|Kurz|Was|Mehr / F-1|It fails badly|a b c d|", IntakeOptions.NONE);

        assertThat(uses("WAS|Mehr|kurz|Fall / x|a b c d|y|z", IntakeOptions.NONE))
                .isEqualTo("TEXT TEXT TITLE KEY");
        assertThat(uses("Was|Kurz / x|It fails~so badly", IntakeOptions.NONE)).isEqualTo("LEFT_OUT TEXT");
    }

    @Test
    void aColumnThatIsFilledLaterBecomesNeitherKeyNorTitle() {
        uses("caseId|Kurz|Was / ||It fails~so badly", IntakeOptions.NONE);

        assertThat(uses("caseId|Kurz|Was / 1|It fails so badly|x", IntakeOptions.NONE))
                .isEqualTo("LEFT_OUT TEXT TEXT");
    }

    @Test
    void theUsersNamesOverruleAStoredGuess() {
        String table = "Fall|Kurz|Was / F-1|It fails badly|a b c d";
        uses(table, IntakeOptions.NONE);

        assertThat(uses(table, new IntakeOptions(null, null, null, List.of("Was"))))
                .isEqualTo("KEY LEFT_OUT -");
        assertThat(uses(table, new IntakeOptions(null, "Nr", "Was", List.of()))).isEqualTo("LEFT_OUT LEFT_OUT -");
        assertThat(uses(table, new IntakeOptions(null, null, "Titel", List.of())))
                .isEqualTo("KEY LEFT_OUT TEXT");
    }

    @Test
    void aTableWithNoTextStoresNothing() {
        TableLayout layout = learn("id|Fall|Stand / 1|F-1|neu", IntakeOptions.NONE);

        assertThat(layout.hasText()).isFalse();
        assertThat(ledger).isEmpty();
    }

    @Test
    void aGuessIsSaidInOneLine() {
        assertThat(learn(
                                "Fall|title|Was|os|Stand|priority|Wo / F-1|A|a b c d|x|neu|1|a b / F-2|B|e f g h|x|neu|1|c d",
                                IntakeOptions.NONE)
                        .description())
                .isEqualTo(
                        "reports read by a guess (key: \"Fall\"; title: \"title\"; text: \"Was\", \"Wo\", \"os\"; left out: \"Stand\", \"priority\")");
        assertThat(learn("id|Kurz|a|b|c|d|e|f|g|h / 1|It fails badly|x|x|x|x|x|x|x|x", IntakeOptions.NONE)
                        .description())
                .contains("key: \"id\"; title: \"Kurz\"; text: none")
                .endsWith("\"h\")");
        assertThat(learn("Kurz|a|b|c|d|e|f|g|h|i / It fails badly|x|x|x|x|x|x|x|x|x", IntakeOptions.NONE)
                        .description())
                .endsWith("\"h\" and 1 more)");
        assertThat(learn("id|title|Stand / 1|A|neu", IntakeOptions.NONE).description())
                .isEmpty();
    }

    @Test
    void onlySoManyColumnsAreGuessed() {
        String header = IntStream.range(0, 2_500).mapToObj(i -> "|c" + i).collect(Collectors.joining());

        learn("title" + header + " / A" + "|x".repeat(2_500), IntakeOptions.NONE);

        assertThat(ledger).hasSize(1_999);
    }

    @Test
    void guessedTextIsSentUnderItsOwnHeader() {
        String table = "Fall|Kurz|Wo:|Client version|Was / F-1|It fails badly|a b c d|3|e f g h";
        SourceRecord record = learn(table, IntakeOptions.NONE).apply(rows(table).get(0));

        Report report = (Report) new IntakeRules(IntakeOptions.NONE, html -> html).apply(record);

        assertThat(report.key()).isEqualTo("F-1");
        assertThat(report.text().title()).isEqualTo("It fails badly");
        assertThat(report.text().body()).isEqualTo("Was: e f g h\n\nWo: a b c d");
        assertThat(report.text().details()).isEqualTo("Client version: 3");
    }

    private String uses(String table, IntakeOptions options) {
        return learn(table, options).apply(rows(table).get(0)).fields().stream()
                .map(RecordField::use)
                .map(use -> use == null ? "-" : use.name())
                .collect(Collectors.joining(" "));
    }

    private TableLayout learn(String table, IntakeOptions options) {
        LayoutCatalog catalog =
                new LayoutCatalog(new FieldNameMatcher(options), column -> Optional.ofNullable(ledger.get(column)));
        TableLayout layout = catalog.layoutOf(rows(table).get(0));
        catalog.learn(layout, rows(table));
        for (ColumnChoice choice; (choice = catalog.nextUnsaved()) != null; ) {
            assertThat(ledger.put(choice.column(), choice.use())).isNull();
        }
        return layout;
    }
}
