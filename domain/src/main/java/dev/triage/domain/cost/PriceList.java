package dev.triage.domain.cost;

import dev.triage.domain.Reply;
import dev.triage.domain.TokenUsage;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Prices the calls that ask for one model. A gateway may have another model answer, and then that one's price holds.
 *
 * @param price of the model that is asked for, or null if it has none
 * @param usersOwn by model; they come before the built-in prices
 */
public record PriceList(String model, @Nullable Price price, Map<String, Price> usersOwn, boolean messageBatch) {
    public static PriceList of(String model, Map<String, Price> usersOwn) {
        return new PriceList(model, Price.of(model, usersOwn).orElse(null), usersOwn, false);
    }

    public PriceList inBatch() {
        return inBatchSentTo(model, price == null ? null : price.inBatch());
    }

    /** For a message batch that an earlier run may have sent, with another model or price. */
    public PriceList inBatchSentTo(String sentModel, @Nullable Price sentPrice) {
        return new PriceList(sentModel, sentPrice, usersOwn, true);
    }

    /** Null when the usage is unknown, or the price of the model that answered. */
    public @Nullable BigDecimal costOf(Reply reply) {
        TokenUsage usage = reply.usage();
        if (usage == null) {
            return null;
        }
        Price answering = usage.quotedCost() == null ? priceOf(reply.model()) : price;
        return answering == null ? null : answering.of(usage);
    }

    /** An alias always answers under another name, so the user's price for it holds unless they priced that name too. */
    private @Nullable Price priceOf(@Nullable String answering) {
        if (answering == null
                || ModelName.same(answering, model)
                || (price != null && ModelName.isAlias(model) && !usersOwn.containsKey(answering))) {
            return price;
        }
        return Price.of(answering, usersOwn)
                .map(other -> messageBatch ? other.inBatch() : other)
                .orElse(null);
    }
}
