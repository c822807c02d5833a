package dev.triage.cli.run;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.cost.Price;
import dev.triage.ports.in.RunSettings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What a run may spend, and what a model costs. */
final class MoneyOptions {
    private static final String NO_LIMIT = "none";

    private final RunSettings.Builder settings;

    MoneyOptions(RunSettings.Builder settings) {
        this.settings = settings;
    }

    @Option(
            names = "--budget",
            paramLabel = "USD",
            order = 40,
            converter = DollarsConverter.class,
            description = "The most that the run may spend, or none (default: 25).")
    void budget(String dollars) {
        settings.budget(dollars.equals(NO_LIMIT) ? null : new BigDecimal(dollars));
    }

    @Option(
            names = "--price",
            paramLabel = "MODEL=IN/OUT",
            order = 41,
            converter = PriceConverter.class,
            description = "A model's dollars a million tokens, as in my-model=3/15. May repeat.")
    void prices(List<Map.Entry<String, Price>> prices) {
        settings.prices(prices.stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, last) -> last)));
    }

    static final class DollarsConverter implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            String amount = text.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\$", "");
            if (!amount.matches(NO_LIMIT + "|\\d+|\\d*\\.\\d+")) {
                throw new TypeConversionException("'" + text + "' is neither dollars, such as 2.50, nor none");
            }
            return amount;
        }
    }

    static final class PriceConverter implements ITypeConverter<Map.Entry<String, Price>> {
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
