package dev.triage.domain.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns people's labels into values of a ticket's field. Letter case counts nowhere, and values come out in lower case. */
public final class LabelMapping {
    private static final String ANY_OTHER = "*";
    /** No text that is read from a file has it. */
    private static final String VALUE_MARK = "\0";

    private final Map<String, String> values = new HashMap<>();
    private final boolean freeText;

    /**
     * A label that is spelt like a value stands for it, unless it is mapped.
     *
     * @param given label to value; an empty value leaves the label out, and the label {@code *} stands for all others
     * @param choices what the field may hold, or none if it is free text
     */
    public LabelMapping(Map<String, String> given, List<String> choices) {
        choices.forEach(choice -> values.put(plain(choice), plain(choice)));
        given.forEach((label, value) -> values.put(plain(label), plain(value)));
        freeText = choices.isEmpty();
    }

    /** The label that stands for these values of the field, whatever the map says: a review's, for one. */
    public static String labelFor(List<String> values) {
        return VALUE_MARK + String.join(VALUE_MARK, values);
    }

    /**
     * The values that agree with a label, which may be a list such as {@code fs, security}. None if it is left out, and
     * nothing if the map has no word on it.
     */
    public Optional<List<String>> valuesOf(String label) {
        if (label.startsWith(VALUE_MARK)) {
            return Optional.of(List.of(plain(label.substring(1)).split(VALUE_MARK, -1)));
        }
        List<String> parts = values.containsKey(plain(label))
                ? List.of(plain(label))
                : Stream.of(label.split(","))
                        .map(LabelMapping::plain)
                        .filter(part -> !part.isEmpty())
                        .toList();
        boolean standForThemselves = freeText && !values.containsKey(ANY_OTHER);
        List<String> found = parts.stream()
                .flatMap(part -> Stream.ofNullable(values.getOrDefault(part, standForThemselves ? part : null)))
                .toList();
        return (found.isEmpty() ? Optional.ofNullable(values.get(ANY_OTHER)).map(List::of) : Optional.of(found))
                .map(all -> all.stream()
                        .filter(value -> !value.isEmpty())
                        .distinct()
                        .toList());
    }

    public static String plain(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }
}
