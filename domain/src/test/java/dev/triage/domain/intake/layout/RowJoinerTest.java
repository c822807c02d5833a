package dev.triage.domain.intake.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceComment.CommentKind;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.rules.CommentMarks;
import dev.triage.domain.intake.rules.FieldNameMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowJoinerTest {
    private final IntakeNotes notes = new IntakeNotes();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            id|title|body|comment / 1|A|b|x / 1|A|b|y / 1|||z / 2|A|b|x ; 1Abxyz 2Abx ; 0
            id|title|body|comment / 1|A|b|x / 1|B|b|y / 1|B|c|y  ; 1Abx 1Bby 1Bcy ; 0
            id|title|comment / |A|x / |A|y                       ; Ax Ay ; 0
            id|title / 1|A / 1|A                                 ; 1A 1A ; 0
            id|title|comment / 1|A|x / ||y                       ; 1Axy ; 1
            id|title|comment|Comment Internal / 1|A|x|no / 1|A|y|yes ; 1Axno ; 0
            id|title|steps / 1|A|x / ||y / ||z / 2|B|x           ; 1Axyz 2Bx ; 2
            title|steps / A|x / |y / B|x                         ; Axy Bx ; 1
            title|body / A|x / |y                                ; Ax y ; 0
            steps|actual / x|a / y|                              ; xa y ; 0
            id|steps|actual / 1|x| / |y|a                        ; 1x ya ; 0
            id|body|status / 1|x|o / |y|o                        ; 1xo yo ; 0
            id|body / 1|x / |y                                   ; 1xy ; 1
            id|title|status|comment / 1|A|o| / 2||| / 3||o| / ||o| ; 1Ao ; 3
            id|title|os|steps|actual / 1|A|w|x| / |Release|d||    ; 1Awx ; 1
            id|title|os|steps|actual / ||d|| / 1|A|w|x|y / ||d|| ; 1Awxy ; 2
            id|title|os|steps|actual / 1|A|w|| / |B|d||          ; 1Aw Bd ; 0
            id|title|os|steps|actual / |A|w|x|y / |B|||          ; Awxy B ; 0
            id|title|os|steps|actual / |B||| / 1|A|w|x|y / 2|C||| ; B 1Awxy 2C ; 0
            id|title|os|steps|actual / 1|A|w|x|y / |B||x|        ; 1Awxy Bx ; 0
            id|title|os|steps / 1|A|w|x / |B||                   ; 1Awx B ; 0
            id|title|os|env|steps|actual / 1|A|w|v|x|y / |B|d|e|| ; 1Awvxy Bde ; 0
            title|os|env|steps|actual / A|w|v|x|y / B||||        ; Awvxy B ; 0
            id|title|os|steps|actual / 1|A|w|x|y / |aaaaaaaaaaaaaaaaaaaaaaaaa||| ; 1Awxy ; 1
            id|title|os|steps|actual / 1|A|w|x|y / |aaaaaaaaaaaaaaaaaaaaaaaaaa||| ; 1Awxy aaaaaaaaaaaaaaaaaaaaaaaaaa ; 0
            """)
    void rowsBecomeReports(String table, String reports, long noted) {
        assertThat(join(table)).isEqualTo(reports);
        assertThat(notes.list().stream().mapToLong(IntakeNote::count).sum()).isEqualTo(noted);
    }

    @Test
    void aReportPastTheLimitHoldsNoMoreRows() {
        String row = " / ||" + "y".repeat(SourceRecord.MAX_LENGTH / 2);

        assertThat(join("id|title|steps / 1|A|x" + row.repeat(4)).length())
                .isEqualTo(3 + SourceRecord.MAX_LENGTH / 2 * 3);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            system, true, SYSTEM
            system, false, PERSON
            is_private, 1, INTERNAL
            internal, Yes, INTERNAL
            public, false, INTERNAL
            public, 0, INTERNAL
            jsdPublic, no, INTERNAL
            public, true, PERSON
            visibility.value, Developers, INTERNAL
            rolelevel, '', PERSON
            view_state.name, private, INTERNAL
            view_state.name, public, PERSON
            author.bot, true, BOT
            user.type, Bot, BOT
            author.accountType, app, BOT
            user.type, User, PERSON
            user.login, stale[bot], BOT
            author.login, github-actions, BOT
            author, abbot, PERSON
            body, true, PERSON
            """)
    void aCommentsMarksTellItsKind(String name, String value, CommentKind kind) {
        assertThat(CommentMarks.kindOf(List.of(new RecordField("id", "1"), new RecordField(name, value))))
                .isEqualTo(kind);
    }

    /** Each report as its cells, run together. */
    private String join(String table) {
        RowJoiner joiner = new RowJoiner(new FieldNameMatcher(IntakeOptions.NONE), notes);
        List<SourceRecord> reports = new ArrayList<>();
        TableFixture.rows(table).forEach(row -> reports.add(joiner.add(row)));
        reports.add(joiner.finish());
        return reports.stream()
                .filter(Objects::nonNull)
                .map(report -> report.fields().stream().map(RecordField::value).collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
