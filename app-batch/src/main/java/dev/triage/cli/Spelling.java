package dev.triage.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what was probably meant. */
public final class Spelling {
    private Spelling() {}

    public static Optional<String> nearest(String word, Collection<String> known) {
        String lower = word.toLowerCase(Locale.ROOT);
        Function<String, Integer> distance =
                other -> LevenshteinDistance.getDefaultInstance().apply(lower, other.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(other -> distance.apply(other) <= Math.max(2, word.length() / 3))
                .min(Comparator.comparing(distance));
    }
}
