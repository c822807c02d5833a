package dev.triage.domain.messagebatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Examples;
import dev.triage.domain.Task;
import dev.triage.domain.TokenUsage;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.domain.cost.PriceList;
import dev.triage.domain.retry.AttemptSetup;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageBatchBudgetTest {
    private static final Price PRICE = Price.parse("1/1");
    private static final MessageBatchSubmission FOUR_AT_TWO_DOLLARS = new MessageBatchSubmission(
            "nonce",
            new AttemptSetup(1, 1, Task.BUILT_IN, "batches", "model"),
            4,
            Instant.EPOCH,
            Instant.EPOCH,
            PRICE,
            new BigDecimal(8),
            0);

    private final MessageBatchBudget spending = new MessageBatchBudget(BigDecimal.TEN);

    @Test
    void anOpenBatchCountsAtTheMostThatItsUncollectedResultsCanCost() {
        assertThat(committedWith(new OpenMessageBatch(1, FOUR_AT_TWO_DOLLARS, "id", 3, null)))
                .startsWith("$6 of $10");
    }

    @Test
    void aResultCountsAtItsCostOrElseAtItsShareOfTheReservation() {
        spending.pay(FOUR_AT_TWO_DOLLARS, new BigDecimal("0.5"));
        spending.pay(FOUR_AT_TWO_DOLLARS, null);
        assertThat(committedWith()).startsWith("$2.5 of $10");
    }

    @Test
    void laterBatchesAreReservedAtThePriceOfADearerModelThatHasAnswered() {
        PriceList haiku = PriceList.of("claude-haiku-5-5", Map.of());
        spending.answered(Examples.answeredBy("claude-sonnet-5-5", TokenUsage.of(1, 1)));
        assertThat(spending.budget(haiku, List.of()).mostFor(new CallSize(500, 0)))
                .isEqualByComparingTo("0.002");
    }

    private String committedWith(OpenMessageBatch... open) {
        return spending.budget(Examples.prices("1/1"), List.of(open)).shortfall(new CallSize(1, 1));
    }
}
