package dev.triage.domain.tracker;

import java.util.Optional;
import java.util.Set;

/**
 * One change to an issue.
 *
 * @param detail the value's name, or the comment's text
 */
public record IssueWrite(WriteAction action, String detail) {
    public static IssueWrite add(IssueValue value) {
        WriteAction action = switch (value.field()) {
            case LABELS -> WriteAction.ADD_LABEL;
            case PRIORITY -> WriteAction.SET_PRIORITY;
            case COMPONENTS -> WriteAction.ADD_COMPONENT;
        };
        return new IssueWrite(action, value.name());
    }

    /** Of a label or a component. A priority can only be replaced. */
    public static IssueWrite remove(IssueValue value) {
        return new IssueWrite(
                value.field() == IssueField.LABELS ? WriteAction.REMOVE_LABEL : WriteAction.REMOVE_COMPONENT,
                value.name());
    }

    /** Empty for a comment. */
    public Optional<IssueValue> value() {
        return Optional.ofNullable(action.field()).map(field -> new IssueValue(field, detail));
    }

    /** Whether an issue with these values is as this write would leave it. */
    public boolean showsIn(Set<IssueValue> values) {
        return value().filter(values::contains).isPresent() != action.removes();
    }

    public void applyTo(Set<IssueValue> values) {
        if (action == WriteAction.SET_PRIORITY) {
            values.removeIf(value -> value.field() == IssueField.PRIORITY);
        }
        value().ifPresent(action.removes() ? values::remove : values::add);
    }
}
