package dev.triage.cli.run;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.cost.Price;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What a run may spend, and what a model costs. */
final class MoneyOptions {
    private static final String NO_LIMIT = "none";

    @Option(
            names = "--budget",
            paramLabel = "USD",
            order = 40,
            converter = Dollars.class,
            description = "The most that the run may spend, or none (default: 25).")
    String budget = "25";

    @Option(
            names = "--price",
            paramLabel = "MODEL=IN/OUT",
            order = 41,
            converter = ModelPrice.class,
            description = "A model's dollars a million tokens, as in my-model=3/15. May repeat.")
    List<Map.Entry<String, Price>> prices = new ArrayList<>();

    @Nullable
    BigDecimal limit() {
        return budget.equals(NO_LIMIT) ? null : new BigDecimal(budget);
    }

    /** Null for a model with no price, which only a run with no limit may use. */
    @Nullable
    Price priceOf(String model) {
        Map<String, Price> own = new HashMap<>();
        prices.forEach(price -> own.put(price.getKey(), price.getValue()));
        Optional<Price> price = Price.of(model, own);
        if (price.isEmpty() && limit() != null) {
            throw new InvalidInput("The price of " + model
                    + " is unknown, so a budget cannot be kept. Give it, in dollars a" + " million tokens, as --price "
                    + model + "=INPUT/OUTPUT, or run with --budget none.\nThese have a price: "
                    + String.join(", ", Price.builtInModels()) + ".");
        }
        return price.orElse(null);
    }

    static final class Dollars implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            String amount = text.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\$", "");
            if (!amount.matches(NO_LIMIT + "|\\d+|\\d*\\.\\d+")) {
                throw new TypeConversionException("'" + text + "' is neither dollars, such as 2.50, nor none");
            }
            return amount;
        }
    }

    static final class ModelPrice implements ITypeConverter<Map.Entry<String, Price>> {
        @Override
        public Map.Entry<String, Price> convert(String text) {
            int equals = text.lastIndexOf('=');
            if (equals < 1) {
                throw new TypeConversionException("'" + text + "' names no model, as my-model=3/15 does");
            }
            try {
                return Map.entry(text.substring(0, equals).strip(), Price.parse(text.substring(equals + 1)));
            } catch (InvalidInput e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
