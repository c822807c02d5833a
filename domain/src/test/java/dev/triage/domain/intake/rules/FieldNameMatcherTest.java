package dev.triage.domain.intake.rules;

import static dev.triage.domain.intake.rules.RulesFixture.record;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.SourceRecord;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldNameMatcherTest {
    private final FieldNameMatcher usual = new FieldNameMatcher(IntakeOptions.NONE);
    private final FieldNameMatcher chosen = new FieldNameMatcher(new IntakeOptions(null, null, null, List.of("Was")));

    @ParameterizedTest
    @CsvSource({
        "Issue_Key,true,false",
        "Bug #,true,false",
        "fields.summary,true,true",
        "Custom field (Steps),true,true",
        "body,true,true",
        "priority.name,true,false",
        "severity.value,true,false",
        "priority.id,false,false",
        "environment.gpu,true,false",
        "mood,false,false"
    })
    void aNameIsKnownInAnySpelling(String name, boolean known, boolean text) {
        assertThat(usual.isKnown(name)).isEqualTo(known);
        assertThat(usual.isText(name)).isEqualTo(text);
    }

    @Test
    void anEndlessNameIsUnknown() {
        assertThat(usual.isKnown("id" + " ".repeat(198))).isTrue();
        assertThat(usual.isKnown("id" + " ".repeat(199))).isFalse();
    }

    @Test
    void aLogLineDoesNotLookLikeAReport() {
        assertThat(usual.looksLikeAReport(record(RecordShape.LISTED, "title", "")))
                .isTrue();
        assertThat(usual.looksLikeAReport(record(RecordShape.LISTED, "id", "1", "message", "A")))
                .isTrue();
        assertThat(usual.looksLikeAReport(record(RecordShape.LISTED, "level", "error", "message", "A")))
                .isFalse();
        assertThat(usual.looksLikeAReport(record(RecordShape.LISTED, "id", "1")))
                .isFalse();
        assertThat(chosen.looksLikeAReport(record(RecordShape.LISTED, "was", "A")))
                .isTrue();
    }

    @Test
    void aChosenNameThatATableLacksIsFound() {
        assertThat(chosen.missingFrom(List.of("body"))).contains("Was");
        assertThat(chosen.missingFrom(List.of(" WAS"))).isEmpty();
    }

    @Test
    void namesInAMessageAreMaskedAndCutShort() {
        String forty = "x".repeat(40);

        assertThat(FieldNameMatcher.listed(List.of("a\tb", " ", "a\tb", "password=swordfish9", forty, forty + "y")))
                .isEqualTo("a b, password=[masked], " + forty + ", " + forty + "...");
    }

    @Test
    void aRecordGivesItsValuesByAnySpelling() {
        SourceRecord record = SourceRecord.of("1", "A", "B").from(RulesFixture.ORIGIN);

        assertThat(record.fields())
                .containsExactly(
                        new RecordField("body", "B"), new RecordField("id", "1"), new RecordField("title", "A"));
        assertThat(record.origin()).isEqualTo(RulesFixture.ORIGIN);
        assertThat(record.get(" Title")).contains("A");
        assertThat(record.get("url")).isEmpty();
    }
}
