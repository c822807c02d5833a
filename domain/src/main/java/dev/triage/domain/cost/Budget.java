package dev.triage.domain.cost;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Keeps a run within its limit: each call reserves the most that it can cost, and settles once its usage is known. */
public final class Budget {
    private final PriceList prices;
    private final @Nullable Price price;
    private final @Nullable BigDecimal limit;
    private BigDecimal setAside = BigDecimal.ZERO;

    /** At the price of the model that is asked for. */
    private BigDecimal reserved = BigDecimal.ZERO;

    /** The most by which a call was dearer than that price, as when a gateway had another model answer. */
    private BigDecimal markup = BigDecimal.ONE;

    private BigDecimal spent = BigDecimal.ZERO;

    /** With no price, costs are unknown, and so there can be no limit. */
    public Budget(PriceList prices, @Nullable BigDecimal limit) {
        if (prices.price() == null && limit != null) {
            throw new IllegalArgumentException("a limit of " + limit + " needs a price");
        }
        this.prices = prices;
        this.price = prices.price();
        this.limit = limit;
    }

    public boolean allows(CallSize call) {
        return fits(committed().add(mostFor(call)));
    }

    /** Whether the call would be allowed if nothing else had been spent. */
    public boolean couldEverAllow(CallSize call) {
        return fits(mostFor(call));
    }

    public void reserve(CallSize call) {
        reserved = reserved.add(atAskedPrice(call));
    }

    /** Counts money that went, or may go, on something other than this budget's calls. */
    public void setAside(BigDecimal dollars) {
        setAside = setAside.add(dollars);
    }

    /** Swaps a reservation for the real cost. A call whose cost is unknown may have been billed, and keeps it. */
    public void settle(CallSize call, Reply reply) {
        BigDecimal cost = costOf(reply);
        if (cost != null) {
            reserved = reserved.subtract(atAskedPrice(call));
            spent = spent.add(cost);
            expectAsDear(reply);
        }
    }

    /** From now on, calls reserve as if each were answered by this reply's model, if that one is dearer. */
    public void expectAsDear(Reply reply) {
        TokenUsage usage = reply.usage();
        BigDecimal cost = costOf(reply);
        if (price == null || usage == null || cost == null || usage.quotedCost() != null) {
            return;
        }
        BigDecimal asked = price.of(usage.atListRate());
        if (asked.signum() > 0) {
            markup = markup.max(cost.divide(asked, MathContext.DECIMAL32));
        }
    }

    /** Null when it is unknown. */
    public @Nullable BigDecimal costOf(Reply reply) {
        return prices.costOf(reply);
    }

    /** The known costs so far, or null when the model has no price. */
    public @Nullable BigDecimal spent() {
        return price == null ? null : spent;
    }

    /** What is spent or may be, with all that was set aside. */
    public BigDecimal committed() {
        return setAside.add(spent).add(reserved.multiply(markup));
    }

    /** Why the call is not allowed. */
    public String shortfall(CallSize call) {
        return "$" + plain(committed()) + " of $" + plain(requireNonNull(limit))
                + " is spent or may be, and the next call could cost $" + plain(mostFor(call));
    }

    private boolean fits(BigDecimal total) {
        return limit == null || total.compareTo(limit) <= 0;
    }

    public BigDecimal mostFor(CallSize call) {
        return atAskedPrice(call).multiply(markup);
    }

    private BigDecimal atAskedPrice(CallSize call) {
        return price == null ? BigDecimal.ZERO : price.of(call.atMost());
    }

    private static String plain(BigDecimal dollars) {
        return dollars.round(new MathContext(4)).stripTrailingZeros().toPlainString();
    }
}
