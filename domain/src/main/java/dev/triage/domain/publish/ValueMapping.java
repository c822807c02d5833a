package dev.triage.domain.publish;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where one field of a ticket goes on an issue.
 *
 * @param names the tracker's name for each value. The value {@code *} stands for all others, and a {@code *} in its name is
 *     replaced by the value
 */
public record ValueMapping(String field, IssueField target, Map<String, String> names) {
    private static final String ANY = "*";
    static final int NO_CLAIM = -1;

    public ValueMapping {
        names = Map.copyOf(names);
        if (names.isEmpty() || names.values().stream().anyMatch(String::isBlank)) {
            throw new InvalidInput("The field '" + field + "' is published under an empty name.");
        }
    }

    /** Such as {@code severity/*}. A name with no {@code *} is used whenever the field has a value other than false. */
    public static ValueMapping of(String field, IssueField target, String pattern) {
        return new ValueMapping(field, target, Map.of(ANY, pattern));
    }

    /** What the ledger calls the values that this mapping writes. */
    String group() {
        return target.label() + ":" + field;
    }

    /** The values that it names one by one. */
    public List<String> namedValues() {
        return names.keySet().stream()
                .filter(value -> !value.equals(ANY))
                .sorted()
                .toList();
    }

    public Optional<IssueValue> nameOf(String value) {
        return Optional.ofNullable(names.get(value))
                .or(() -> Optional.ofNullable(names.get(ANY))
                        .filter(pattern -> !value.isBlank() && (pattern.contains(ANY) || !value.equals("false")))
                        .map(pattern -> pattern.replace(ANY, value)))
                .map(name -> new IssueValue(target, name));
    }

    /** The values of the field that a name may stand for. */
    List<String> valuesOf(String name, List<String> choices) {
        List<String> known = (choices.isEmpty() ? namedValues() : choices)
                .stream()
                        .filter(value -> nameOf(value)
                                .filter(it -> it.name().equalsIgnoreCase(name))
                                .isPresent())
                        .toList();
        return known.isEmpty() && choices.isEmpty() ? starIn(name).stream().toList() : known;
    }

    /** How surely a value is of this mapping's group. Of several mappings, the surest has it. */
    int claimOn(IssueValue value, List<String> choices) {
        if (value.field() != target) {
            return NO_CLAIM;
        }
        if (target != IssueField.LABELS || names.values().stream().anyMatch(value.name()::equalsIgnoreCase)) {
            return Integer.MAX_VALUE;
        }
        int fixed = starIn(value.name())
                .map(star -> value.name().length() - star.length())
                .orElse(NO_CLAIM);
        if (fixed == 0 && !choices.isEmpty()) { // A bare * fits every label, so the field's choices set the bounds.
            return valuesOf(value.name(), choices).isEmpty() ? NO_CLAIM : Integer.MAX_VALUE;
        }
        return fixed;
    }

    /** The part of a name that the pattern's {@code *} stands for. */
    private Optional<String> starIn(String name) {
        String pattern = names.getOrDefault(ANY, "");
        int before = pattern.indexOf(ANY);
        int after = pattern.length() - before - 1;
        boolean fits = before >= 0
                && name.length() > before + after
                && name.regionMatches(true, 0, pattern, 0, before)
                && name.regionMatches(true, name.length() - after, pattern, before + 1, after);
        return fits ? Optional.of(name.substring(before, name.length() - after)) : Optional.empty();
    }
}
