package dev.triage.domain.similar;

/** How alike two reports are: the cosine of their TF-IDF vectors, lowered by the time between them. */
public final class Similarity {
    /** A title is short, and nearly every word of it is about the fault. */
    public static final int TITLE_WEIGHT = 5;

    /** Of a longer text, so many characters count from each end: people write at the top, and a log fails at the bottom. */
    public static final int END_LENGTH = 4_000;

    /** Most faults are reported again within weeks. */
    private static final double AGE_EXPONENT = 0.25;

    private static final double SECONDS_A_WEEK = 604_800;

    private Similarity() {}

    public static String ends(String text) {
        return text.length() <= 2 * END_LENGTH
                ? text
                : text.substring(0, END_LENGTH) + " " + text.substring(text.length() - END_LENGTH);
    }

    /** A term that a stack trace repeats a hundred times does not say a hundred times as much. */
    public static double frequencyWeight(int count) {
        return 1 + Math.log(count);
    }

    /** Above zero even for a term that every report has, so that a ledger of two reports finds its copy. */
    public static double rarityWeight(long reportsWithTerm, long reports) {
        return Math.log((reports + 1) / (reportsWithTerm + 0.5));
    }

    /** From 0 to 1. The closer two texts are, the less their age matters: a copy scores 1 after any time. */
    public static double score(double cosine, long secondsApart) {
        double alike = Math.min(1, cosine);
        return alike / Math.pow(1 + Math.abs(secondsApart) / SECONDS_A_WEEK, AGE_EXPONENT * (1 - alike));
    }
}
