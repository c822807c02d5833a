package dev.triage.domain.tracker;

/** A label, a priority or a component, in the tracker's spelling. */
public record IssueValue(IssueField field, String name) {
    public static IssueValue label(String name) {
        return new IssueValue(IssueField.LABELS, name);
    }
}
