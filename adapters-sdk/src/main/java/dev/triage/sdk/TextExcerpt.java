package dev.triage.sdk;

/** The start of a text of any length, such as a proxy's page: enough to tell who wrote it and why. */
public final class TextExcerpt {
    private static final int LENGTH = 2_000;

    private TextExcerpt() {}

    public static String of(String text) {
        int[] start = text.strip().codePoints().limit(LENGTH).toArray();
        return start.length == 0 ? "(no text)" : new String(start, 0, start.length);
    }
}
