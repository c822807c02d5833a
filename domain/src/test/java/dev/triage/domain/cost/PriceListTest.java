package dev.triage.domain.cost;

import static dev.triage.domain.Examples.answeredBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriceListTest {
    private static final TokenUsage USAGE = TokenUsage.of(0, 1_000_000);
    private static final PriceList HAIKU = PriceList.of("claude-haiku-5-5", Map.of());

    @ParameterizedTest
    @CsvSource({
        ", 0.5",
        "claude-haiku-5-5-20261001, 0.5",
        "global.anthropic.claude-haiku-5-5-v1:0, 0.5",
        "claude-sonnet-5-5, 10",
        "anthropic/claude-sonnet-5.5, 10",
        "claude-opus-5-5@20260922, 20"
    })
    void aCallCostsWhatTheModelThatAnsweredCosts(String model, BigDecimal cost) {
        assertThat(HAIKU.costOf(answeredBy(model, USAGE))).isEqualByComparingTo(cost);
        assertThat(HAIKU.inBatch().costOf(answeredBy(model, USAGE)).multiply(BigDecimal.valueOf(2)))
                .isEqualByComparingTo(cost);
    }

    @Test
    void anUnknownModelOrUsageHasAnUnknownCostUnlessTheBackendQuotesOne() {
        assertThat(HAIKU.costOf(answeredBy("another", USAGE))).isNull();
        assertThat(HAIKU.costOf(answeredBy("claude-haiku-5-5", null))).isNull();
        assertThat(PriceList.of("new", Map.of()).inBatch().costOf(answeredBy("new", USAGE)))
                .isNull();
        assertThat(HAIKU.costOf(answeredBy("another", new TokenUsage(1, 1, 0, 0, BigDecimal.TEN))))
                .isEqualByComparingTo("10");
    }

    @Test
    void theUsersPriceForAnAliasHoldsUnlessTheyPricedTheModelThatAnswered() {
        Map<String, Price> own = Map.of("fast", Price.parse("1/3"), "claude-opus-5-5", Price.parse("1/7"));
        PriceList alias = PriceList.of("fast", own);
        assertThat(alias.costOf(answeredBy("claude-haiku-5-5", USAGE))).isEqualByComparingTo("3");
        assertThat(alias.costOf(answeredBy("claude-opus-5-5", USAGE))).isEqualByComparingTo("7");
        assertThat(PriceList.of("slow", own).costOf(answeredBy("us.anthropic.claude-opus-5-5", USAGE)))
                .isEqualByComparingTo("7");
    }

    @Test
    void aRegionCostsATenthMoreAndSomeRefusalsNothing() {
        Price price = HAIKU.price();
        assertThat(price.of(USAGE.regional())).isEqualByComparingTo("0.55");
        assertThat(price.of(USAGE.refusedBeforeOutput("cyber").regional())).isZero();
        assertThat(price.of(USAGE.refusedBeforeOutput(null))).isZero();
        assertThat(price.of(USAGE.refusedBeforeOutput("bio"))).isEqualByComparingTo("0.5");
        assertThat(TokenUsage.NONE.regional()).isEqualTo(TokenUsage.NONE);
    }

    @ParameterizedTest
    @CsvSource({"-1, false", "0, true", "1000000000, true", "1000000001, false"})
    void aNegativeOrAbsurdCountIsNotPlausible(long tokens, boolean plausible) {
        assertThat(TokenUsage.of(1, tokens).plausible()).isEqualTo(plausible);
    }

    @Test
    void aForecastFollowsTheCallsThatTheSameModelAnswered() {
        CallSize next = new CallSize(4_000, 4_096);
        List<UsageForecast.PastCall> past = List.of(
                new UsageForecast.PastCall(
                        "claude-haiku-5-5-20261001", new CallSize(500, 1), new TokenUsage(300, 100, 10, 0, null)),
                new UsageForecast.PastCall(
                        "claude-haiku-5-5", new CallSize(1_500, 1), new TokenUsage(700, 900, 0, 20, null)),
                new UsageForecast.PastCall("claude-opus-5-5", new CallSize(1, 1), USAGE));
        assertThat(new UsageForecast("claude-haiku-5-5", past).of(next))
                .isEqualTo(new TokenUsage(2_000, 500, 20, 40, null));
        assertThat(new UsageForecast("claude-sonnet-5-5", past).of(next)).isEqualTo(next.typical());
    }
}
