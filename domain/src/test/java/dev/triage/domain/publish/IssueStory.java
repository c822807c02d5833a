package dev.triage.domain.publish;

import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.WriteAction;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One issue, its ticket and its record, as a test moves them on. Each step takes an hour. */
final class IssueStory {
    static final String US = "bot";
    static final List<String> SEVERITIES = List.of("low", "high", "critical");

    final List<ValueMapping> mappings =
            new ArrayList<>(List.of(ValueMapping.of("severity", IssueField.LABELS, "sev/*")));
    final Map<String, FieldValues> ticket = new HashMap<>();
    final List<ProjectValue> project =
            new ArrayList<>(Stream.of("sev/low", "sev/high", "bug", "ui", "docs", "High", "Low")
                    .map(ProjectValue::named)
                    .toList());
    final Set<IssueValue> values = new HashSet<>();
    final List<IssueEvent> history = new ArrayList<>();
    final List<IssueComment> comments = new ArrayList<>();
    final List<Publication> publications = new ArrayList<>();
    final Map<String, HumanChange> changes = new HashMap<>();
    String comment;
    boolean closed;
    Instant now = Instant.parse("2027-01-01T00:00:00Z");

    IssueStory() {
        project.add(new ProjectValue("Medium", "", true, null));
        severity("high");
    }

    static IssueWrite add(String label) {
        return IssueWrite.add(IssueValue.label(label));
    }

    static IssueWrite remove(String label) {
        return IssueWrite.remove(IssueValue.label(label));
    }

    static IssueWrite priority(String name) {
        return IssueWrite.add(new IssueValue(IssueField.PRIORITY, name));
    }

    void severity(String value) {
        FieldValues before = ticket.get("severity");
        ticket.put(
                "severity",
                new FieldValues(List.of(value), false, SEVERITIES, before == null ? null : before.reviewedAt()));
    }

    void review(String value) {
        ticket.put("severity", new FieldValues(List.of(value), false, SEVERITIES, tick()));
    }

    void by(String actor, IssueWrite... writes) {
        tick();
        Stream.of(writes).forEach(write -> apply(actor, write));
    }

    IssueRecord recorded() {
        return new IssueRecord(
                new TrackerIssue("p", "1", closed, values), List.copyOf(publications), List.copyOf(changes.values()));
    }

    PublishingRule rule() {
        return new PublishingRule(
                mappings,
                ticket,
                comment == null ? null : Markup.MARKDOWN.comment(comment),
                Markup.MARKDOWN,
                field -> project);
    }

    /** Looks, and stores what the look found. */
    PublishPlan plan() {
        PublishPlan plan = rule().plan(recorded(), new IssueDetails(recorded().issue(), history, comments), US, tick());
        plan.settled().forEach(settled -> publications.set((int) settled.id() - 1, settled));
        plan.changes().forEach(change -> changes.put(change.group(), change));
        return plan;
    }

    List<IssueWrite> publish() {
        List<IssueWrite> writes = plan().writes();
        writes.forEach(write -> send(write, true, true, null));
        return writes;
    }

    /** A write on record, which arrives or not whatever the record says. */
    void send(IssueWrite write, boolean arrives, Boolean ok, FailureKind kind) {
        publications.add(new Publication(publications.size() + 1, write, US, now, ok, kind));
        if (arrives) {
            apply(US, write);
        }
    }

    Instant tick() {
        now = now.plusSeconds(3_600);
        return now;
    }

    private void apply(String actor, IssueWrite write) {
        if (write.action() == WriteAction.ADD_COMMENT) {
            comments.add(new IssueComment("c" + comments.size(), actor, write.detail()));
        } else if (write.action() == WriteAction.EDIT_COMMENT) {
            comments.replaceAll(it -> it.author().equals(US) ? new IssueComment(it.id(), US, write.detail()) : it);
        } else if (!write.showsIn(values)) {
            write.applyTo(values);
            history.add(new IssueEvent(write, actor, now));
        }
    }
}
