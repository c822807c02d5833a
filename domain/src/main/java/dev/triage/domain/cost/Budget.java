package dev.triage.domain.cost;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Keeps a run within its limit: each call reserves the most that it can cost, and settles once its usage is known. */
public final class Budget {
    private final @Nullable Price price;
    private final @Nullable BigDecimal limit;
    private BigDecimal committed = BigDecimal.ZERO;
    private BigDecimal spent = BigDecimal.ZERO;

    /** With no price, costs are unknown, and so there can be no limit. */
    public Budget(@Nullable Price price, @Nullable BigDecimal limit) {
        if (price == null && limit != null) {
            throw new IllegalArgumentException("a limit of " + limit + " needs a price");
        }
        this.price = price;
        this.limit = limit;
    }

    public boolean allows(CallSize call) {
        return fits(committed.add(mostFor(call)));
    }

    /** Whether the call would be allowed if nothing else had been spent. */
    public boolean couldEverAllow(CallSize call) {
        return fits(mostFor(call));
    }

    public void reserve(CallSize call) {
        committed = committed.add(mostFor(call));
    }

    /** Counts money that went, or may go, on something other than this budget's calls. */
    public void setAside(BigDecimal dollars) {
        committed = committed.add(dollars);
    }

    /** Swaps a reservation for the real cost. A call that gave no usage may have been billed, and keeps it. */
    public void settle(CallSize call, @Nullable TokenUsage usage) {
        BigDecimal cost = costOf(usage);
        if (cost != null) {
            committed = committed.subtract(mostFor(call)).add(cost);
            spent = spent.add(cost);
        }
    }

    /** Null when it is unknown. */
    public @Nullable BigDecimal costOf(@Nullable TokenUsage usage) {
        return price == null || usage == null ? null : price.of(usage);
    }

    /** The known costs so far, or null when the model has no price. */
    public @Nullable BigDecimal spent() {
        return price == null ? null : spent;
    }

    /** What is spent or may be, with all that was set aside. */
    public BigDecimal committed() {
        return committed;
    }

    /** Why the call is not allowed. */
    public String shortfall(CallSize call) {
        return "$" + plain(committed) + " of $" + plain(requireNonNull(limit))
                + " is spent or may be, and the next call could cost $" + plain(mostFor(call));
    }

    private boolean fits(BigDecimal total) {
        return limit == null || total.compareTo(limit) <= 0;
    }

    private BigDecimal mostFor(CallSize call) {
        return price == null ? BigDecimal.ZERO : price.of(call.atMost());
    }

    private static String plain(BigDecimal dollars) {
        return dollars.round(new MathContext(4)).stripTrailingZeros().toPlainString();
    }
}
