package dev.triage.domain.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Ticket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedValueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            TRUE        | true           | true
            FALSCH      | false          | true
            TRUE        | false          | false
            '=1+1       | =1+1           | true
            'quoted     | quoted         | false
            a\u00a0 b   | a b            | true
            e\u0301     | é              | true
            a\\u001bb   | a\033b         | true
            Login       | login          | false
            0,8         | 0.80           | true
            7           | 007            | true
            0.123457    | 0.123456789    | true
            0.12346     | 0.123456789    | false
            1.23457E+11 | 123456789012   | true
            123457      | 123456.7       | false
            5/4/26      | 2026-05-04     | true
            04.05.2026  | 2026-05-04     | true
            2026-04-05  | 2026-05-04     | false
            5/6/2026    | 2026-05-04     | false
            4/5         | 5/4            | false
            café ?? ok? | café 登录 ok?  | true
            ?? fails    | 登录 works     | false
            注册 ok?    | 登录 ok?       | false
            """)
    void aCellThatASpreadsheetRespelledIsStillTheSame(String cell, String value, boolean same) {
        assertThat(TypedValue.isSame(cell, value)).isEqualTo(same);
    }

    @Test
    void aListIsTheSameInEitherSpellingAndNoValueIsAnEmptyCell() {
        Ticket ticket = Ticket.of("{\"tags\":[\"a\",\"b\"],\"none\":[],\"owner\":null}");
        assertThat(TypedValue.isValueOf("[\"a\",\"b\"]", ticket, "tags")).isTrue();
        assertThat(TypedValue.isValueOf("a, b", ticket, "tags")).isTrue();
        assertThat(TypedValue.isValueOf("a", ticket, "tags")).isFalse();
        assertThat(TypedValue.isValueOf(" ", ticket, "none")).isTrue();
        assertThat(TypedValue.isValueOf("x", ticket, "owner")).isFalse();
    }

    @Test
    void anEditedCellLosesItsGuard() {
        assertThat(TypedValue.ofCell("'- one\r\n- two ")).isEqualTo("- one\n- two");
    }
}
