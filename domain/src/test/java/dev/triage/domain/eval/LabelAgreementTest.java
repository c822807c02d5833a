package dev.triage.domain.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class AgreementTest {
    private static final List<String> SCALE = List.of("low", "medium", "high", "critical");

    /** Each pair is a report's labels and its ticket's value, as in {@code fs+io>fs}. */
    private static LabelAgreement of(List<String> scale, String... pairs) {
        LabelAgreement agreement = new LabelAgreement(scale);
        for (String pair : pairs) {
            String[] sides = pair.split(">", -1);
            agreement.add(pair, "", List.of(sides[0].split("\\+", -1)), List.of(sides[1].split("\\+", -1)));
        }
        return agreement;
    }

    @Test
    void aSmallCaseHasItsKnownAnswers() {
        LabelAgreement agreement = of(SCALE, "low>low", "low>LOW", "low>medium", "high>high", "critical>low");
        IntStream.range(0, 3).forEach(n -> agreement.addWithoutTicket());
        assertThat(List.of(agreement.compared(), agreement.withoutTicket())).containsExactly(5L, 3L);
        assertThat(agreement.accuracy()).isEqualTo(3 / 5.0);
        assertThat(agreement.majority()).contains("low");
        assertThat(agreement.baseline()).isEqualTo(3 / 5.0);
        assertThat(agreement.shareWithoutTicket()).isEqualTo(3 / 8.0);
        assertThat(agreement.confusion())
                .isEqualTo(Map.of(
                        "low",
                        Map.of("low", 2L, "medium", 1L),
                        "high",
                        Map.of("high", 1L),
                        "critical",
                        Map.of("low", 1L)));
        assertThat(agreement.worst())
                .extracting(LabelAgreement.Disagreement::key, LabelAgreement.Disagreement::distance)
                .containsExactly(tuple("critical>low", 3), tuple("low>medium", 1));
    }

    @Test
    void eightOfTenHasTheTextbookWilsonInterval() {
        LabelAgreement agreement = of(
                SCALE,
                IntStream.range(0, 10)
                        .mapToObj(n -> n < 8 ? "low>low" : "low>high")
                        .toArray(String[]::new));
        assertThat(agreement.interval().get(0)).isCloseTo(0.4902, within(0.0001));
        assertThat(agreement.interval().get(1)).isCloseTo(0.9433, within(0.0001));
    }

    @Test
    void severalLabelsHelpTheBaselineAsMuchAsTheTickets() {
        LabelAgreement agreement = of(List.of(), "fs+io>io", "net+io>net", "io>fs", "ui>");
        assertThat(agreement.accuracy()).isEqualTo(0.5);
        assertThat(agreement.majority()).contains("io");
        assertThat(agreement.baseline()).isEqualTo(0.75);
    }

    @Test
    void aListAgreesIfAnyOfItsItemsIsAmongTheLabels() {
        LabelAgreement agreement = of(SCALE, "high>low+HIGH", "low+medium>critical+medium", "low>critical+medium");
        assertThat(agreement.agreed()).isEqualTo(2);
        assertThat(agreement.worst())
                .extracting(LabelAgreement.Disagreement::ticket)
                .containsExactly("medium");
    }

    @Property(seed = "6", tries = 200)
    void theMatrixAddsUpToTheFigures(@ForAll @Size(min = 1, max = 60) List<@IntRange(max = 15) Integer> cells) {
        LabelAgreement agreement = of(
                SCALE,
                cells.stream()
                        .map(n -> SCALE.get(n / 4) + ">" + SCALE.get(n % 4))
                        .toArray(String[]::new));
        assertThat(agreement.confusion().values().stream()
                        .flatMap(row -> row.values().stream())
                        .mapToLong(n -> n)
                        .sum())
                .isEqualTo(cells.size());
        assertThat(agreement.agreed())
                .isEqualTo(cells.stream().filter(n -> n / 4 == n % 4).count());
        assertThat(agreement.baseline()).isGreaterThanOrEqualTo(0.25);
        assertThat(agreement.accuracy())
                .isBetween(
                        agreement.interval().get(0) - 1e-9, agreement.interval().get(1) + 1e-9);
        assertThat(agreement.worst())
                .extracting(LabelAgreement.Disagreement::distance)
                .isEqualTo(cells.stream()
                        .map(n -> Math.abs(n / 4 - n % 4))
                        .filter(n -> n > 0)
                        .sorted(Comparator.reverseOrder())
                        .limit(10)
                        .toList());
    }

    @Test
    void aLabelIsMappedOrSpeltLikeAValueOrLeftOutOrUnknown() {
        LabelMapping map = new LabelMapping(Map.of("Blocker", "critical", "Critical", "high", "Trivial", ""), SCALE);
        assertThat(map.valuesOf(" BLOCKER ")).contains(List.of("critical"));
        assertThat(map.valuesOf("critical")).contains(List.of("high"));
        assertThat(map.valuesOf("bug, Low")).contains(List.of("low"));
        assertThat(map.valuesOf("Trivial")).contains(List.of());
        assertThat(map.valuesOf("Major")).isEmpty();
        assertThat(new LabelMapping(Map.of("*", "medium"), SCALE).valuesOf("Major"))
                .contains(List.of("medium"));
        assertThat(new LabelMapping(Map.of("hdfs", "fs"), List.of()).valuesOf("HDFS, Net"))
                .contains(List.of("fs", "net"));
    }
}
