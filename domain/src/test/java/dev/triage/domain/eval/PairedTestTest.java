package dev.triage.domain.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.triage.domain.eval.PairedTest.Conclusion;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedTestTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0, 1, 1",
        "5, 0, 1, 0.0625",
        "6, 0, 1, 0.03125",
        "6, 0, 2, 0.0625",
        "2, 8, 1, 0.109375",
        "4, 4, 1, 1",
        "1050, 950, 1, 0.026824"
    })
    void theChanceIsThatOfSoManyCoinTosses(long gained, long lost, int comparisons, double chance) {
        assertThat(new PairedTest(5_000, gained, lost, comparisons).pValue()).isCloseTo(chance, within(1e-5));
    }

    @Test
    void theIntervalAddsHalfAReportToEachCase() {
        List<Double> interval = new PairedTest(98, 20, 10, 1).interval();

        assertThat(interval.get(0)).isCloseTo(-0.007354, within(1e-6));
        assertThat(interval.get(1)).isCloseTo(0.207354, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "200, 6, 0, BETTER", "200, 0, 6, WORSE", "200, 2, 2, ABOUT_THE_SAME", "38, 0, 0, ABOUT_THE_SAME",
        "37, 0, 0, TOO_SMALL_TO_TELL", "5, 5, 0, TOO_SMALL_TO_TELL", "200, 15, 10, TOO_SMALL_TO_TELL",
                "200, 10, 15, TOO_SMALL_TO_TELL"
    })
    void aDifferenceIsShownOrRuledOutOrNeither(long pairs, long gained, long lost, Conclusion conclusion) {
        assertThat(new PairedTest(pairs, gained, lost, 1).conclusion()).isEqualTo(conclusion);
    }

    @Property(seed = "1", tries = 200)
    void theOrderOfTheTwoChangesOnlyTheSign(
            @ForAll @IntRange(max = 300) int gained, @ForAll @IntRange(max = 300) int lost) {
        PairedTest test = new PairedTest(gained + lost, gained, lost, 1);
        PairedTest swapped = new PairedTest(gained + lost, lost, gained, 1);

        assertThat(test.pValue()).isEqualTo(swapped.pValue()).isBetween(0.0, 1.0);
        assertThat(test.interval().get(0))
                .isCloseTo(-swapped.interval().get(1), within(1e-12))
                .isBetween(-1.0, 1.0);
    }
}
