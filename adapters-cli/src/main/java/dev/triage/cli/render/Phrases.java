package dev.triage.cli.render;

import dev.triage.ports.audit.InputProblem;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Counts, costs and durations in words, for both the terminal and the page. */
public final class Phrases {
    private Phrases() {}

    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String outcomes(long resolved, long retryable, long failed) {
        return number(resolved) + " resolved, " + number(retryable) + " retryable, " + number(failed) + " failed";
    }

    public static String attention(long reports, boolean more, long runId) {
        return (more ? "More than " : "") + (reports == 0 ? "No open report" : count(reports, "open report"))
                + " from run " + runId + (reports > 1 ? " need" : " needs") + " a person";
    }

    /** Whether a field of the tickets fits in a column. The others are prose. */
    public static boolean isShortField(String name, double meanLength) {
        return meanLength <= 40 && !name.equals("summary");
    }

    public static String problem(InputProblem problem) {
        return problem.file() + (problem.line() == null ? "" : ":" + problem.line()) + ": " + problem.message();
    }

    /** Cents, or two significant digits below a dollar. The ledger keeps every digit. */
    public static String dollars(@Nullable BigDecimal amount) {
        if (amount == null) {
            return "unknown";
        }
        BigDecimal rounded = amount.compareTo(BigDecimal.ONE) < 0
                ? amount.round(new MathContext(2)).stripTrailingZeros()
                : amount.setScale(2, RoundingMode.HALF_UP);
        return "$"
                + rounded.setScale(Math.max(rounded.scale(), 2), RoundingMode.UNNECESSARY)
                        .toPlainString();
    }

    public static String duration(Duration duration) {
        long seconds = duration.toSeconds();
        if (seconds < 60) {
            return seconds < 10 ? seconds + "." + duration.toMillis() % 1000 / 100 + "s" : seconds + "s";
        }
        return seconds < 3600
                ? seconds / 60 + "m " + seconds % 60 + "s"
                : seconds / 3600 + "h " + seconds / 60 % 60 + "m";
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
