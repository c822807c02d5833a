package dev.triage.domain.intake.layout;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column holds in some rows.
 *
 * @param values those that are not blank; there is at least one
 */
record ColumnProfile(String name, HeaderHint hint, List<String> values) {
    private static final int LONGEST_LINE = 200;
    private static final int WORDS_COUNTED = 50;

    /** In scripts without spaces, two characters count as a word. */
    private static final Pattern WORD =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]{1,2}+|[\\S&&[^\\p{IsHan}]]++");

    ColumnProfile(String name, List<String> values) {
        this(name, HeaderHint.of(name), values);
    }

    /** The mean number of words in a value. */
    double words() {
        return values.stream()
                .mapToLong(value ->
                        WORD.matcher(value).results().limit(WORDS_COUNTED).count())
                .average()
                .orElseThrow();
    }

    boolean isUnique() {
        return Set.copyOf(values).size() == values.size();
    }

    boolean isMostlyDistinct() {
        return Set.copyOf(values).size() * 2 > values.size();
    }

    boolean holdsLines() {
        return mostly(value -> value.length() <= LONGEST_LINE && !value.contains("\n"));
    }

    boolean holds(ValueKind... kinds) {
        return mostly(value -> Stream.of(kinds).anyMatch(kind -> kind.fits(value)));
    }

    private boolean mostly(Predicate<String> test) {
        return values.stream().filter(test).count() * 4 >= values.size() * 3L;
    }
}
