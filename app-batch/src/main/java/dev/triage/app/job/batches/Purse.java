package dev.triage.app.job.batches;

import dev.triage.domain.Usage;
import dev.triage.domain.batch.Intent;
import dev.triage.domain.cost.Budget;
import dev.triage.domain.cost.CallSize;
import dev.triage.domain.cost.Price;
import dev.triage.ports.BatchLedger;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * A run's money. It answers for every result that it collects, and for the most that each open batch can cost, whichever
 * run sent it. So runs that do not wait never have more than one budget outstanding between them.
 */
final class Purse {
    private static final CallSize NO_CALL = new CallSize(0, 0);

    private final BatchLedger ledger;
    private final @Nullable BigDecimal limit;
    private BigDecimal spent = BigDecimal.ZERO;

    Purse(BatchLedger ledger, @Nullable BigDecimal limit) {
        this.ledger = ledger;
        this.limit = limit;
    }

    /** The budget as it stands now, for calls at this price. */
    Budget budget(@Nullable Price price) {
        BigDecimal committed = ledger.open().stream()
                .map(batch -> share(batch.intent(), batch.uncollected()))
                .reduce(spent, BigDecimal::add);
        Budget budget = new Budget(price, limit);
        budget.reserve(NO_CALL);
        budget.settle(NO_CALL, new Usage(0, 0, 0, 0, committed));
        return budget;
    }

    void pay(BigDecimal cost) {
        spent = spent.add(cost);
    }

    /** A result that gave no usage may have been billed, and keeps its share of the reservation. */
    void pay(Intent intent, @Nullable BigDecimal cost) {
        pay(cost != null ? cost : share(intent, 1));
    }

    private static BigDecimal share(Intent intent, int requests) {
        return intent.reserved()
                .multiply(BigDecimal.valueOf(requests))
                .divide(BigDecimal.valueOf(intent.requests()), MathContext.DECIMAL64);
    }
}
