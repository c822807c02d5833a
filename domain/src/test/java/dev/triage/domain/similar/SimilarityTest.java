package dev.triage.domain.similar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimilarityTest {
    private static final long WEEK = 604_800;

    @Test
    void repeatsCountLessAndRareTermsMore() {
        assertThat(Similarity.frequencyWeight(1)).isEqualTo(1);
        assertThat(Similarity.frequencyWeight(100)).isCloseTo(5.605, within(0.001));
        assertThat(Similarity.rarityWeight(1, 149)).isCloseTo(4.605, within(0.001));
        assertThat(Similarity.rarityWeight(2, 2)).isPositive();
    }

    @Test
    void ageLowersAllButACopy() {
        assertThat(Similarity.score(0.5, 0)).isEqualTo(0.5);
        assertThat(Similarity.score(0.5, 255 * WEEK)).isCloseTo(0.25, within(1e-9));
        assertThat(Similarity.score(1.2, 255 * WEEK)).isEqualTo(1);
    }

    /** A search passes over a report whose cosine alone cannot beat the best so far. */
    @Property(seed = "1", tries = 200)
    void aScoreIsNeverAboveItsCosine(
            @ForAll @DoubleRange(min = 0, max = 1) double cosine,
            @ForAll @LongRange(min = -9_000_000_000L, max = 9_000_000_000L) long seconds) {
        assertThat(Similarity.score(cosine, seconds))
                .isBetween(0.0, cosine)
                .isEqualTo(Similarity.score(cosine, -seconds));
    }

    @Test
    void aLongTextKeepsBothEnds() {
        String head = "h".repeat(Similarity.END_LENGTH);
        String tail = "t".repeat(Similarity.END_LENGTH);

        assertThat(Similarity.ends(head + tail)).isEqualTo(head + tail);
        assertThat(Similarity.ends(head + "middle" + tail)).isEqualTo(head + " " + tail);
    }

    @Property(seed = "2", tries = 100)
    void ofTwoReportsExactlyOneIsEarlier(
            @ForAll @LongRange(max = 3) long first, @ForAll @LongRange(max = 3) long second) {
        IndexedReport one = new IndexedReport(1, 1, first, "", false);
        IndexedReport other = new IndexedReport(2, 2, second, "", false);

        assertThat(one.isEarlierThan(other)).isEqualTo(first <= second).isNotEqualTo(other.isEarlierThan(one));
        assertThat(one.isEarlierThan(one)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1, '', false, '', true", "2, '', false, '', false", "1, '', true, '', false", "1, shop, false, '', true",
        "1, shop, false, shop, true", "1, shop, true, shop, false", "1, web, false, shop, false",
                "1, '', false, shop, false"
    })
    void aPromptShowsNeitherItsOwnReportNorAConfidentialOneNorAnotherProjects(
            long id, String project, boolean confidential, String ownProject, boolean shown) {
        assertThat(new IndexedReport(id, id, 0, project, confidential)
                        .mayBeShownTo(new IndexedReport(2, 2, 0, ownProject, false)))
                .isEqualTo(shown);
    }
}
