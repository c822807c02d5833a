package dev.triage.cli.query;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The keys that somebody may have meant: misspelt, in other letter case, or with their start left off. */
final class NearKeys {
    private static final int MOST = 3;
    private static final LevenshteinDistance EDITS = new LevenshteinDistance(2);

    private record Near(int distance, String key) {}

    private NearKeys() {}

    static List<String> to(String typed, Stream<String> keys) {
        String word = typed.strip().toLowerCase(Locale.ROOT);
        List<Near> near = keys.map(key -> new Near(distance(word, key.toLowerCase(Locale.ROOT)), key))
                .filter(it -> it.distance() >= 0)
                .sorted(Comparator.comparingInt(Near::distance))
                .distinct()
                .limit(MOST)
                .toList();
        return near.stream()
                .filter(it -> it.distance() == near.get(0).distance())
                .map(Near::key)
                .toList();
    }

    /** Negative if it is far. */
    private static int distance(String word, String key) {
        int start = key.length() - word.length();
        boolean isItsEnd = start > 0 && key.endsWith(word) && !Character.isLetterOrDigit(key.charAt(start - 1));
        return isItsEnd ? 0 : EDITS.apply(word, key);
    }
}
