package dev.triage.sdk.schema;

import dev.triage.domain.InvalidInput;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.core.JsonPointer;

/** Gathers what is wrong with a schema, so that its author hears of all at once. */
final class SchemaFlaws {
    private static final int MOST_LISTED = 50;

    private final Set<String> flaws = new LinkedHashSet<>();

    void add(JsonPointer place, String problem) {
        add((place.matches() ? "/" : place) + ": " + problem);
    }

    void add(String flaw) {
        flaws.add(flaw);
    }

    Set<String> all() {
        return flaws;
    }

    boolean isEmpty() {
        return flaws.isEmpty();
    }

    /** Throws {@link InvalidInput} if there are any. */
    static void refuse(Collection<String> flaws) {
        if (!flaws.isEmpty()) {
            throw new InvalidInput(listed(flaws));
        }
    }

    static String listed(Collection<String> flaws) {
        if (flaws.size() == 1) {
            return flaws.iterator().next();
        }
        return flaws.size() + " flaws"
                + (flaws.size() > MOST_LISTED ? ", of which the first " + MOST_LISTED + " are:" : ":")
                + flaws.stream().limit(MOST_LISTED).map(flaw -> "\n  " + flaw).collect(Collectors.joining());
    }
}
