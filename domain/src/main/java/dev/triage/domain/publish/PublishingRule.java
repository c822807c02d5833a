package dev.triage.domain.publish;

import dev.triage.domain.publish.PublishPlan.HumanValue;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.ProjectValues;
import dev.triage.domain.tracker.TrackerIssue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one ticket calls for on its issue: the difference between the two, less all that people have taken over.
 *
 * @param comment as {@link Markup#comment} gives it, or null if the settings have none
 *
 */
public record PublishingRule(
        List<ValueMapping> mappings,
        Map<String, FieldValues> ticket,
        @Nullable String comment,
        Markup markup,
        ProjectValues project) {

    /** The plan by the ledger alone, which tells whether the issue is worth a request. Never write from it. */
    public PublishPlan estimate(IssueRecord recorded, Instant now) {
        return plan(recorded, new IssueDetails(recorded.issue(), List.of(), CommentRule.expected(recorded)), "", now);
    }

    /** The account is the one that the token belongs to. */
    public PublishPlan plan(IssueRecord stored, IssueDetails seen, String account, Instant now) {
        Authorship authors = new Authorship(seen, stored.publications());
        IssueRecord recorded = new IssueRecord(seen.issue(), authors.publications(), stored.changes());
        List<HumanChange> changes = new ArrayList<>();
        List<HumanValue> reviews = new ArrayList<>();
        List<IssueWrite> writes = new ArrayList<>();
        List<IssueValue> missing = new ArrayList<>();
        for (ValueMapping mapping : mappings) {
            GroupRule group = new GroupRule(
                    mapping, field(mapping), value -> owns(mapping, value), recorded, authors.others(), project, now);
            group.newChange().ifPresent(changes::add);
            group.review().ifPresent(reviews::add);
            if (group.isOurs() && !seen.issue().closed()) {
                addDifference(group.current(), wanted(mapping, missing), seen.issue(), writes);
            }
        }
        CommentRule comments = new CommentRule(recorded, seen.comments(), account);
        if (comment != null && recorded.changeOf(HumanChange.COMMENT).isEmpty()) {
            if (comments.isTakenOver()) {
                changes.add(new HumanChange(HumanChange.COMMENT, Set.of(), 0, recorded.lastPublication(), now));
            } else if (!seen.issue().closed()) {
                comments.write(comment, markup).ifPresent(writes::add);
            }
        }
        writes.sort(Comparator.comparing(IssueWrite::action).thenComparing(IssueWrite::detail));
        return new PublishPlan(
                authors.settled(),
                changes,
                reviews,
                writes.stream().filter(write -> !recorded.hasGivenUp(write)).toList(),
                comments.ours().map(IssueComment::id).orElse(null),
                writes.stream().filter(recorded::hasGivenUp).toList(),
                missing,
                recorded.publications().stream().anyMatch(Publication::done));
    }

    private FieldValues field(ValueMapping mapping) {
        return ticket.getOrDefault(mapping.field(), FieldValues.ABSENT);
    }

    private boolean owns(ValueMapping mapping, IssueValue value) {
        Comparator<ValueMapping> surest = Comparator.comparingInt(each -> claim(each, value));
        return claim(mapping, value) != ValueMapping.NO_CLAIM
                && mappings.stream().max(surest).orElseThrow().equals(mapping);
    }

    private int claim(ValueMapping mapping, IssueValue value) {
        return mapping.claimOn(value, field(mapping).choices());
    }

    /** In the project's own spelling. */
    private List<IssueValue> wanted(ValueMapping mapping, List<IssueValue> missing) {
        List<IssueValue> wanted = new ArrayList<>();
        for (String value : field(mapping).values()) {
            mapping.nameOf(value)
                    .filter(name -> owns(mapping, name))
                    .ifPresent(name -> project.find(name)
                            .ifPresentOrElse(
                                    found -> wanted.add(new IssueValue(name.field(), found.name())),
                                    () -> missing.add(name)));
        }
        return wanted.stream()
                .distinct()
                .limit(mapping.target() == IssueField.PRIORITY ? 1 : Long.MAX_VALUE)
                .toList();
    }

    private void addDifference(
            Set<IssueValue> current, List<IssueValue> wanted, TrackerIssue issue, List<IssueWrite> writes) {
        current.stream()
                .filter(value -> !wanted.contains(value) && value.field() != IssueField.PRIORITY)
                .forEach(value -> writes.add(IssueWrite.remove(value)));
        for (IssueValue value : wanted) {
            if (!current.contains(value) && !wouldDisplace(value, issue.after(writes))) {
                writes.add(IssueWrite.add(value));
            }
        }
    }

    private boolean wouldDisplace(IssueValue value, TrackerIssue issue) {
        Optional<String> scope = scopeOf(value);
        return scope.isPresent() && issue.values().stream().map(this::scopeOf).anyMatch(scope::equals);
    }

    private Optional<String> scopeOf(IssueValue value) {
        return project.find(value).map(ProjectValue::scope);
    }
}
