package dev.triage.domain.intake.rules;

import dev.triage.domain.Remedy;
import dev.triage.domain.intake.IntakeNotes;
import dev.triage.domain.intake.RecordField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Notes each unknown field that holds sentences: it is not sent to the model, but may be the report. */
final class UnsentTextDetector {
    private static final int SHORTEST_PROSE = 30;
    private static final int FEWEST_WORDS = 3;
    private static final int MOST_NAMED = 20;

    /** Names and dates have capitals, so their words do not count. In scripts without case, each letter does. */
    private static final Pattern WORD = Pattern.compile(" \\p{Ll}|\\p{Lo}");

    private final Map<String, String> phrases = new HashMap<>();
    private final IntakeNotes notes;

    UnsentTextDetector(IntakeNotes notes) {
        this.notes = notes;
    }

    void note(List<RecordField> unknown) {
        unknown.stream()
                .filter(field -> isProse(field.value()) && FieldNameMatcher.isTheReportsOwn(field.name()))
                .map(RecordField::name)
                .distinct()
                .filter(name -> phrases.size() < MOST_NAMED || phrases.containsKey(name))
                .forEach(name ->
                        notes.add(phrases.computeIfAbsent(name, UnsentTextDetector::phrase), Remedy.NAME_BODY_FIELDS));
    }

    private static String phrase(String name) {
        return "reports with text in \"" + FieldNameMatcher.listed(List.of(name)) + "\", which is left out";
    }

    private static boolean isProse(String text) {
        return text.length() >= SHORTEST_PROSE
                && WORD.matcher(text).results().limit(FEWEST_WORDS).count() == FEWEST_WORDS;
    }
}
