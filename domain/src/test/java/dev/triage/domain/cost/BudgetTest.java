package dev.triage.domain.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.Examples;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final PriceList A_DOLLAR_A_THOUSAND = Examples.prices("1000/1000");
    private static final CallSize TWO_DOLLARS = new CallSize(500, 1_000);

    @Test
    void aCallIsSizedByItsBytes() {
        Request request = Request.of(ReportText.of("日本語", ""));
        CallSize size = CallSize.of(new Task("{}", "é"), request);
        assertThat(size).isEqualTo(new CallSize(2L + 2 + request.prompt().length() + 6, 4_096));
        assertThat(TWO_DOLLARS.atMost()).isEqualTo(TokenUsage.of(1_000, 1_000));
        assertThat(TWO_DOLLARS.typical()).isEqualTo(TokenUsage.of(200, 400));
    }

    @Test
    void aReservationIsFreedDownToTheRealCost() {
        Budget budget = new Budget(A_DOLLAR_A_THOUSAND, new BigDecimal(3));
        budget.reserve(TWO_DOLLARS);
        assertThat(budget.allows(TWO_DOLLARS)).isFalse();
        budget.settle(TWO_DOLLARS, Examples.reply(TokenUsage.of(500, 500)));
        assertThat(budget.allows(TWO_DOLLARS)).isTrue();
        assertThat(budget.spent()).isEqualByComparingTo("1");
    }

    @Test
    void aCallWithNoUsageKeepsItsReservation() {
        Budget budget = new Budget(A_DOLLAR_A_THOUSAND, new BigDecimal(3));
        budget.reserve(TWO_DOLLARS);
        budget.settle(TWO_DOLLARS, Examples.reply(null));
        assertThat(budget.allows(TWO_DOLLARS)).isFalse();
        assertThat(budget.couldEverAllow(TWO_DOLLARS)).isTrue();
        assertThat(budget.couldEverAllow(new CallSize(1_501, 1_000))).isFalse();
        assertThat(budget.spent()).isZero();
        assertThat(budget.shortfall(TWO_DOLLARS))
                .isEqualTo("$2 of $3 is spent or may be, and the next call could cost $2");
    }

    @Test
    void withNoPriceTheCostIsUnknownAndThereCanBeNoLimit() {
        Budget budget = new Budget(PriceList.of("unknown", Map.of()), null);
        budget.reserve(TWO_DOLLARS);
        assertThat(budget.allows(TWO_DOLLARS)).isTrue();
        assertThat(budget.costOf(Examples.reply(TokenUsage.of(1, 1)))).isNull();
        assertThat(budget.spent()).isNull();
        assertThatThrownBy(() -> new Budget(PriceList.of("unknown", Map.of()), BigDecimal.ONE))
                .hasMessageContaining("needs a price");
    }

    @Property(seed = "3", tries = 200)
    void theSpendNeverPassesTheLimit(@ForAll List<@IntRange(max = 2_000) Integer> tokens) {
        Budget budget = new Budget(A_DOLLAR_A_THOUSAND, BigDecimal.TEN);
        Deque<Integer> inFlight = new ArrayDeque<>();
        for (int used : tokens) {
            if (budget.allows(TWO_DOLLARS)) {
                budget.reserve(TWO_DOLLARS);
                inFlight.add(used);
            } else if (!inFlight.isEmpty()) {
                budget.settle(TWO_DOLLARS, Examples.reply(TokenUsage.of(inFlight.remove(), 0)));
            }
        }
        inFlight.forEach(used -> budget.settle(TWO_DOLLARS, Examples.reply(TokenUsage.of(used, 0))));
        assertThat(budget.spent()).isLessThanOrEqualTo(BigDecimal.TEN);
    }

    @Test
    void onceADearerModelHasAnsweredEveryCallReservesAtItsPrice() {
        Budget budget = new Budget(PriceList.of("claude-haiku-5-5", Map.of()), BigDecimal.ONE);
        BigDecimal asHaiku = budget.mostFor(TWO_DOLLARS);
        budget.reserve(TWO_DOLLARS);
        budget.reserve(TWO_DOLLARS);
        budget.expectAsDear(Examples.reply(TokenUsage.NONE));
        budget.expectAsDear(Examples.reply(new TokenUsage(1, 1, 0, 0, BigDecimal.TEN)));
        assertThat(budget.mostFor(TWO_DOLLARS)).isEqualByComparingTo(asHaiku);

        budget.settle(TWO_DOLLARS, Examples.answeredBy("claude-sonnet-5-5", TokenUsage.of(500, 0)));
        assertThat(budget.shortfall(TWO_DOLLARS))
                .isEqualTo("$0.013 of $1 is spent or may be, and the next call could cost $0.012");
    }
}
