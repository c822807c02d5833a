package dev.triage.domain.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Ticket;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeverityTest {
    @Test
    void theUsualWordsRankFromMildToBad() {
        assertThat(Stream.of(
                                "{\"severity\":\"odd\"}",
                                "{\"severity\":\"low\",\"priority\":\"P0\"}",
                                "{\"priority\":\"P1\"}",
                                "{\"severity\":\"Critical\"}")
                        .map(Ticket::of)
                        .map(Severity::rank))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(Severity.rank(null))
                .isEqualTo(Severity.rank(Ticket.of("{}")))
                .isNegative();
    }
}
