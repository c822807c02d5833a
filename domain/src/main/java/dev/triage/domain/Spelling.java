package dev.triage.domain;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Finds what a mistyped word was meant to be, for a "Did you mean". Letter case is ignored, and an edit is a letter
 * added, left out, changed, or swapped with the next one.
 */
public final class Spelling {
    private static final int MAX_KEY_EDITS = 2;
    private static final int MAX_KEYS = 3;

    private record Suggestion(String word, int edits) {}

    private Spelling() {}

    /** The nearest known word within two edits, or within a third of a long word's letters. A tie goes to the first. */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        return nearest(typed, known, Math.max(2, typed.length() / 3));
    }

    public static Optional<String> nearest(String typed, Collection<String> known, int maxEdits) {
        return ranked(known.stream(), word -> edits(lower(typed), word, maxEdits), maxEdits)
                .findFirst()
                .map(Suggestion::word);
    }

    /** The message for a field that the schema does not have. */
    public static String noSuchField(String field, Collection<String> known) {
        return "Tickets have no field '" + field + "'. "
                + nearest(field, known)
                        .map("Did you mean %s?"::formatted)
                        .orElse("The schema has: " + String.join(", ", known) + ".");
    }

    /** Up to three report keys that are equally near. A key may be typed without its start: 17 for WEB-17. */
    public static List<String> nearestKeys(String typed, Stream<String> keys) {
        String word = lower(typed.strip());
        List<Suggestion> best = ranked(
                        keys, key -> endsWithPart(key, word) ? 0 : edits(word, key, MAX_KEY_EDITS), MAX_KEY_EDITS)
                .distinct()
                .limit(MAX_KEYS)
                .toList();
        return best.stream()
                .filter(it -> it.edits() == best.get(0).edits())
                .map(Suggestion::word)
                .toList();
    }

    private static Stream<Suggestion> ranked(Stream<String> words, ToIntFunction<String> edits, int maxEdits) {
        return words.map(word -> new Suggestion(word, edits.applyAsInt(lower(word))))
                .filter(it -> it.edits() <= maxEdits)
                .sorted(Comparator.comparingInt(Suggestion::edits));
    }

    private static boolean endsWithPart(String key, String part) {
        int start = key.length() - part.length();
        return start > 0 && key.endsWith(part) && !Character.isLetterOrDigit(key.charAt(start - 1));
    }

    /** The optimal string alignment distance. Words whose lengths are too far apart are not compared. */
    private static int edits(String a, String b, int maxEdits) {
        if (Math.abs(a.length() - b.length()) > maxEdits) {
            return Integer.MAX_VALUE;
        }
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int changed = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
