package dev.triage.cli.common;

import static java.util.Objects.requireNonNull;

import dev.triage.domain.LowerCaseEnum;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. A wrong one is answered with an example of a right one. */
public final class OptionValues {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,6}(?:\\.\\d{1,3})?) ?(ms|s|m|min|h)");
    private static final Map<String, Integer> MILLIS =
            Map.of("ms", 1, "s", 1_000, "m", 60_000, "min", 60_000, "h", 3_600_000);
    private static final Duration LONGEST = Duration.ofDays(7);

    private OptionValues() {}

    public static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text.strip().toLowerCase(Locale.ROOT));
        Duration duration = parts.matches()
                ? Duration.ofMillis(
                        Math.round(Double.parseDouble(parts.group(1)) * requireNonNull(MILLIS.get(parts.group(2)))))
                : Duration.ZERO;
        if (duration.isZero() || duration.compareTo(LONGEST) > 0) {
            throw new TypeConversionException("'" + text + "' is not a time such as 30s, 4m or 1h, up to a week");
        }
        return duration;
    }

    public static <E extends Enum<E> & LowerCaseEnum> E label(Class<E> type, String text) {
        List<String> labels =
                Stream.of(type.getEnumConstants()).map(value -> value.label()).toList();
        if (!labels.contains(text.toLowerCase(Locale.ROOT))) {
            throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", labels));
        }
        return LowerCaseEnum.parse(type, text);
    }

    public static int between(int least, int most, String text) {
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
            throw new TypeConversionException("'" + text + "' is not a whole number from " + least + " to " + most);
        }
        return Integer.parseInt(text);
    }

    public static final class OneOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return between(1, 999_999_999, text);
        }
    }

    public static final class ZeroOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return between(0, 999_999_999, text);
        }
    }
}
