package dev.triage.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
    @ParameterizedTest
    @CsvSource({
        "email, EMAIL, 0", "emial, email, 1", "meail, email, 1", "emali, email, 1", "mail, email, 1",
        "emails, email, 1", "emoil, email, 1", "meali, email, 2", "kitten, sitting, 3", "'', ab, 2",
        "ab, '', 2", "abc, ca, 3", "xab, bay, 2", "ab, bc, 2", "ab, ca, 2"
    })
    void countsEdits(String typed, String known, int edits) {
        assertThat(Spelling.nearest(typed, List.of(known), edits)).contains(known);
        assertThat(Spelling.nearest(typed, List.of(known), edits - 1)).isEmpty();
    }

    @Test
    void allowsTwoEditsOrAThirdOfALongWord() {
        assertThat(Spelling.nearest("stat", List.of("status"))).contains("status");
        assertThat(Spelling.nearest("port", List.of("format"))).isEmpty();
        assertThat(Spelling.nearest("instructi", List.of("instructions"))).contains("instructions");
    }

    @Test
    void prefersTheNearestAndThenTheFirst() {
        assertThat(Spelling.nearest("rum", List.of("runs", "run", "rub"))).contains("run");
    }

    @Test
    void findsAKeyByItsLastPart() {
        assertThat(Spelling.nearestKeys(" 17 ", Stream.of("18", "WEB-117", "WEB-18", "WEB-17", "#17", "17")))
                .containsExactly("WEB-17", "#17", "17");
    }

    @Test
    void givesAtMostThreeKeysAndOnlyTheNearest() {
        assertThat(Spelling.nearestKeys("web-1", Stream.of("WEB-2", "WEB-2", "WEB-3", "WEB-4", "WEB-5")))
                .containsExactly("WEB-2", "WEB-3", "WEB-4");
        assertThat(Spelling.nearestKeys("web-1", Stream.of("WEB-22", "WEB-2"))).containsExactly("WEB-2");
        assertThat(Spelling.nearestKeys("web-1", Stream.of("APP-1"))).isEmpty();
    }
}
