package dev.triage.domain.intake;

import dev.triage.domain.Remedy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts what intake skipped, changed or assumed, for the closing summary. */
public final class IntakeNotes {
    private final Map<String, IntakeNote> notes = new LinkedHashMap<>();

    public void add(String phrase) {
        add(phrase, null);
    }

    public void add(String phrase, @Nullable Remedy remedy) {
        notes.compute(phrase, (same, soFar) -> new IntakeNote(phrase, soFar == null ? 1 : soFar.count() + 1, remedy));
    }

    /** In the order in which they first came up. */
    public List<IntakeNote> list() {
        return List.copyOf(notes.values());
    }
}
