package dev.triage.files.source;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts of what intake skipped, changed or assumed, for the closing summary. */
public final class Notes {
    private final Map<String, Long> counts = new LinkedHashMap<>();

    /** Counts one more of something, given as a plural phrase. */
    public void add(String phrase) {
        counts.merge(phrase, 1L, Long::sum);
    }

    public Map<String, Long> counts() {
        return new LinkedHashMap<>(counts);
    }
}
