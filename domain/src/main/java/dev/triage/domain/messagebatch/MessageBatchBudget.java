package dev.triage.domain.messagebatch;

import dev.triage.domain.Reply;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.PriceList;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run's budget on message batches. It counts every result that the run collects, and the most that each open
 * message batch can cost, whichever run sent it. So runs that do not wait never have more than one budget outstanding between
 * them.
 */
public final class MessageBatchBudget {
    private final @Nullable BigDecimal limit;
    private BigDecimal spent = BigDecimal.ZERO;

    /** The last reply of each model that has answered. */
    private final Map<String, Reply> answers = new HashMap<>();

    public MessageBatchBudget(@Nullable BigDecimal limit) {
        this.limit = limit;
    }

    /** The budget as it stands now, for calls at these prices. */
    public Budget budget(PriceList prices, List<OpenMessageBatch> open) {
        Budget budget = new Budget(prices, limit);
        answers.values().forEach(budget::expectAsDear);
        budget.setAside(spent);
        open.forEach(batch -> budget.setAside(share(batch.submission(), batch.uncollected())));
        return budget;
    }

    /** Later message batches are reserved at the price of this reply's model, if that one is dearer. */
    public void answered(Reply reply) {
        if (reply.model() != null) {
            answers.put(reply.model(), reply);
        }
    }

    public void pay(BigDecimal cost) {
        spent = spent.add(cost);
    }

    /** A result that gave no usage may have been billed, and keeps its share of the reservation. */
    public void pay(MessageBatchSubmission submission, @Nullable BigDecimal cost) {
        pay(cost != null ? cost : share(submission, 1));
    }

    private static BigDecimal share(MessageBatchSubmission submission, int requests) {
        return submission
                .reserved()
                .multiply(BigDecimal.valueOf(requests))
                .divide(BigDecimal.valueOf(submission.requests()), MathContext.DECIMAL64);
    }
}
