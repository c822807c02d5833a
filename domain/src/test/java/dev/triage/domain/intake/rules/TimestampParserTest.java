package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimestampParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-03-01T10:15:30.5+02:00        | 2024-03-01T08:15:30.5Z
            2024-03-01 10:15                   | 2024-03-01T10:15:00Z
            01/Mar/24 1:15 PM                  | 2024-03-01T13:15:00Z
            Fri, 1 Mar 2024 10:15:30 +0100     | 2024-03-01T09:15:30Z
            1970-01-01                         | 1970-01-01T00:00:00Z
            1969-12-31                         |
            2200-01-01                         |
            2024-13-01                         |
            01/02/2024                         |
            """)
    void onlyAPlainAndPlausibleTimeIsRead(String text, Instant time) {
        assertThat(TimestampParser.parse(text)).isEqualTo(Optional.ofNullable(time));
    }

    @Test
    void aLongTextIsNoTime() {
        assertThat(TimestampParser.parse("2024-03-01" + "x".repeat(69))).isPresent();
        assertThat(TimestampParser.parse("2024-03-01" + "x".repeat(70))).isEmpty();
    }
}
