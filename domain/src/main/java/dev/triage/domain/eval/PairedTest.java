package dev.triage.domain.eval;

import dev.triage.domain.LowerCaseEnum;
import java.util.List;

/**
 * Whether a variant agrees with people more often than the first one does, on the same reports. Only the reports on
 * which the two part ways carry evidence (McNemar's exact test).
 *
 * @param pairs labelled reports for which both gave a ticket
 * @param gained those on which only this variant agrees
 * @param lost those on which only the first agrees
 * @param comparisons variants that are set against the first; each is one more chance of a fluke
 */
public record PairedTest(long pairs, long gained, long lost, int comparisons) {
    private static final double SIGNIFICANCE = 0.05;
    private static final double Z_95 = 1.96;

    /** A difference in agreement below this is too small to act on. */
    private static final double NEGLIGIBLE = 0.05;

    public enum Conclusion implements LowerCaseEnum {
        BETTER,
        WORSE,
        /** The difference is within five points either way. */
        ABOUT_THE_SAME,
        /** The sample neither shows a difference nor rules one out. */
        TOO_SMALL_TO_TELL
    }

    PairedTest and(boolean firstAgrees, boolean thisAgrees) {
        return new PairedTest(
                pairs + 1,
                gained + (thisAgrees && !firstAgrees ? 1 : 0),
                lost + (firstAgrees && !thisAgrees ? 1 : 0),
                comparisons);
    }

    /** How often chance alone would give so uneven a split in any of the comparisons: two-sided, after Bonferroni. */
    public double pValue() {
        long parted = gained + lost;
        double logChance = -parted * Math.log(2);
        double tail = 0;
        for (long count = 0; count <= Math.min(gained, lost); count++) {
            tail += Math.exp(logChance);
            logChance += Math.log((double) (parted - count) / (count + 1));
        }
        return Math.min(1, 2 * tail * comparisons);
    }

    /** The ends of the 95% interval of the gain in agreement. Agresti and Min add half a report to each of the four cases. */
    public List<Double> interval() {
        double reports = pairs + 2.0;
        double middle = (gained - lost) / reports;
        double half = Z_95 * Math.sqrt(gained + lost + 1 - middle * middle * reports) / reports;
        return List.of(Math.max(-1, middle - half), Math.min(1, middle + half));
    }

    public Conclusion conclusion() {
        if (pValue() < SIGNIFICANCE) {
            return gained > lost ? Conclusion.BETTER : Conclusion.WORSE;
        }
        return interval().stream().allMatch(end -> Math.abs(end) < NEGLIGIBLE)
                ? Conclusion.ABOUT_THE_SAME
                : Conclusion.TOO_SMALL_TO_TELL;
    }
}
