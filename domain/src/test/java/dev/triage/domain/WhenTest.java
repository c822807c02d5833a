package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhenTest {
    @ParameterizedTest
    @CsvSource({
        "30s, 2027-01-20T11:59:30Z",
        "5m, 2027-01-20T11:55:00Z",
        "5 min, 2027-01-20T11:55:00Z",
        "' 26H', 2027-01-19T10:00:00Z",
        "3d, 2027-01-17T12:00:00Z",
        "2w, 2027-01-06T12:00:00Z",
        "2026-02-28, 2026-02-27T23:00:00Z",
        "2026-02-28 08:30, 2026-02-28T07:30:00Z",
        "2026-02-28 08:30 UTC, 2026-02-28T08:30:00Z",
        "2026-02-28T08:30:15.250Z, 2026-02-28T08:30:15.250Z",
        "2026-02-28T08:30:15+02:00, 2026-02-28T06:30:15Z",
        "2026-02-28 08:30:15 -0500, 2026-02-28T13:30:15Z"
    })
    void readsAgesDatesAndTimes(String text, Instant expected) {
        assertThat(When.parse(text, ZoneId.of("Europe/Berlin")).asOf(Instant.parse("2027-01-20T12:00:00Z")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "24", "3M", "-1d", "yesterday", "01/02/2027", "2027-02-30", "2027-01-02T25:00"})
    void refusesWhatItWouldHaveToGuess(String text) {
        assertThatThrownBy(() -> When.parse(text, ZoneId.of("Europe/Berlin")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("24h");
    }

    @Test
    void twoSpellingsOfOneTimeAreShownAlike() {
        assertThat(When.parse("1d", ZoneId.of("Europe/Berlin"))).hasToString("24h ago");
        assertThat(When.parse("2027-01-02 01:00+01:00", ZoneId.of("Europe/Berlin")))
                .hasToString("2027-01-02T00:00:00Z");
    }
}
