package dev.triage.domain.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PriceTest {
    private static final Price HAIKU = Price.of("claude-haiku-5-5", Map.of()).orElseThrow();

    @Test
    void eachSortOfTokenHasItsPriceAndNothingIsRounded() {
        assertThat(HAIKU.of(TokenUsage.of(1, 0))).isEqualByComparingTo("0.0000001");
        assertThat(HAIKU.of(new TokenUsage(1_000, 100, 10, 1, null))).isEqualByComparingTo("0.00015126");
        assertThat(HAIKU.inBatch().of(new TokenUsage(1_000, 100, 10, 1, null))).isEqualByComparingTo("0.00007563");
    }

    @Test
    void aLongPromptMakesTheWholeCallDearer() {
        assertThat(HAIKU.of(TokenUsage.of(100_000, 1_000))).isEqualByComparingTo("0.0105");
        assertThat(HAIKU.of(new TokenUsage(99_999, 1_000, 1, 1, null))).isEqualByComparingTo("0.052500175");
    }

    @Test
    void theBackendsOwnFigureStandsWhereItGivesOne() {
        assertThat(HAIKU.of(new TokenUsage(5, 5, 0, 0, BigDecimal.TEN))).isEqualByComparingTo("10");
    }

    @Test
    void usersExtendAndOverrideTheTable() {
        Price own = Price.parse(" 3 / 15 ");
        assertThat(Price.of("new-model", Map.of())).isEmpty();
        assertThat(Price.builtInModels()).contains("claude-haiku-5-5").isSorted();
        assertThat(Price.of("new-model", Map.of("new-model", own))).contains(own);
        assertThat(Price.of("claude-haiku-5-5", Map.of("claude-haiku-5-5", own)))
                .contains(own);
        assertThat(own.of(new TokenUsage(1_000_000, 1_000_000, 0, 1_000_000, null)))
                .isEqualByComparingTo("18.3");
        assertThat(Price.parse("3/15/1").cacheRead()).isEqualByComparingTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3", "3,15", "-1/2", "1/2/3/4", "1e3/2"})
    void anythingElseIsNoPrice(String text) {
        assertThatThrownBy(() -> Price.parse(text))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("INPUT/OUTPUT");
    }
}
