package dev.triage.domain.publish;

import dev.triage.domain.publish.PublishPlan.HumanValue;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.ProjectValues;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides whose one group of labels, or one field, is on one issue, and what a person meant by changing it. */
final class GroupRule {
    private final ValueMapping mapping;
    private final FieldValues field;
    private final Set<IssueValue> current;
    private final List<Publication> ours;
    private final List<IssueEvent> others;
    private final @Nullable HumanChange known;
    private final @Nullable HumanChange fresh;

    GroupRule(
            ValueMapping mapping,
            FieldValues field,
            Predicate<IssueValue> member,
            IssueRecord recorded,
            List<IssueEvent> events,
            ProjectValues project,
            Instant now) {
        this.mapping = mapping;
        this.field = field;
        this.current = recorded.issue().values().stream().filter(member).collect(Collectors.toSet());
        this.ours = recorded.publications().stream()
                .filter(it -> it.done() && it.write().value().filter(member).isPresent())
                .toList();
        this.others = events.stream()
                .filter(it -> it.change().value().filter(member).isPresent())
                .toList();
        this.known = recorded.changeOf(mapping.group()).orElse(null);

        Set<IssueValue> expected = new HashSet<>(known == null ? Set.of() : known.values());
        expected.removeIf(member.negate());
        oursSince(known).forEach(write -> write.applyTo(expected));
        boolean untouched = known == null && ours.isEmpty();
        boolean asExpected = untouched
                ? current.stream()
                        .allMatch(value -> project.find(value)
                                .filter(ProjectValue::isDefault)
                                .isPresent())
                : current.equals(expected);
        boolean newEvents = others.size() > (known == null ? 0 : known.events());
        // With no event, a value is either as old as the issue, or so new that the history lacks it.
        Instant at = newEvents ? timeOfLastEvent(known != null && asExpected, now) : untouched ? Instant.EPOCH : now;
        this.fresh = asExpected && !newEvents
                ? null
                : new HumanChange(mapping.group(), current, others.size(), recorded.lastPublication(), at);
    }

    Set<IssueValue> current() {
        return current;
    }

    /** What a person has done that the ledger does not have yet. */
    Optional<HumanChange> newChange() {
        return Optional.ofNullable(fresh);
    }

    /** A group is ours until a person changes it, and again from a later review of its field on. */
    boolean isOurs() {
        HumanChange last = fresh != null ? fresh : known;
        Instant reviewedAt = field.reviewedAt();
        return last == null
                || (reviewedAt != null && reviewedAt.isAfter(last.at()))
                || !oursSince(last).isEmpty();
    }

    /** The field's value that a new change stands for, if it is plain which. */
    Optional<HumanValue> review() {
        if (fresh == null || isOurs()) {
            return Optional.empty();
        }
        Set<IssueValue> chosen = new HashSet<>(current);
        if (!field.isList()) {
            chosen.removeAll(stillOurs());
        }
        List<List<String>> meanings = chosen.stream().map(this::meanings).toList();
        if (meanings.stream().anyMatch(values -> values.size() != 1) || (!field.isList() && meanings.size() != 1)) {
            return Optional.empty();
        }
        List<String> values = meanings.stream().map(one -> one.get(0)).sorted().toList();
        String actor = others.isEmpty() ? "" : others.get(others.size() - 1).actor();
        return Optional.of(new HumanValue(mapping.field(), values, field.isList(), actor));
    }

    /** Where several values share a name, it stands for the ticket's own if that is among them. */
    private List<String> meanings(IssueValue value) {
        List<String> all = mapping.valuesOf(value.name(), field.choices());
        List<String> inTicket = field.values().stream()
                .filter(own -> all.stream().anyMatch(own::equalsIgnoreCase))
                .toList();
        return inTicket.isEmpty() ? all : inTicket;
    }

    private Set<IssueValue> stillOurs() {
        Set<IssueValue> values = new HashSet<>();
        oursSince(null).forEach(write -> write.applyTo(values));
        values.removeIf(
                value -> others.stream().anyMatch(event -> event.change().equals(IssueWrite.add(value))));
        return values;
    }

    private List<IssueWrite> oursSince(@Nullable HumanChange change) {
        return ours.stream()
                .filter(publication -> change == null || publication.id() > change.lastPublication())
                .map(Publication::write)
                .toList();
    }

    /** Histories count whole seconds. A tie with a review goes to the tracker, unless we already had the event's result. */
    private Instant timeOfLastEvent(boolean resultKnown, Instant now) {
        return Collections.min(List.of(others.get(others.size() - 1).at().plusSeconds(resultKnown ? 0 : 1), now));
    }
}
