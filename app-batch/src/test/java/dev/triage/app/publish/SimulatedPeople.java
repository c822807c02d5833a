package dev.triage.app.publish;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.Markup;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.StandInIssue.StandInComment;
import dev.triage.standin.tracker.StandInProject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** The people of a simulated project. They remember what they did, and check that it still stands. */
final class SimulatedPeople {
    static final List<String> SEVERITIES = List.of("low", "medium", "high", "critical");

    /** The labels as people left them, of the issues that they took over. */
    final Map<StandInIssue, Set<String>> labels = new HashMap<>();

    /** The severity that a person last gave, where that is plain. */
    final Map<StandInIssue, String> severities = new HashMap<>();

    /** What became of our comment at their hands: its text, or nothing if they deleted it. */
    final Map<StandInIssue, List<String>> comments = new HashMap<>();

    private final Map<StandInIssue, Integer> changesWhenClosed = new HashMap<>();
    private final StandInProject project;
    private final SplittableRandom random;

    SimulatedPeople(StandInProject project, SplittableRandom random) {
        this.project = project;
        this.random = random;
        SEVERITIES.forEach(severity -> project.labels.add("severity/" + severity));
    }

    static List<StandInComment> ours(StandInIssue issue) {
        return issue.comments.stream()
                .filter(it -> it.author.equals(ACCOUNT) && Markup.isSigned(it.text))
                .toList();
    }

    StandInIssue anyIssue() {
        return project.issues.isEmpty() ? project.open("New", "It broke.") : pick(List.copyOf(project.issues.values()));
    }

    /** Half of them use the token's own account. Some issues have a write in doubt. */
    void doSomething(Set<Integer> inDoubt) {
        StandInIssue issue = anyIssue();
        String actor = random.nextBoolean() ? ACCOUNT : "ann";
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> project.open("New", "It broke.");
            case 3, 4, 5 -> editText();
            case 6 -> issue.comment("mallory", Markup.MARKDOWN.comment("Forged"));
            case 7, 8 -> {
                String severity = pick(SEVERITIES);
                List.copyOf(issue.labels()).forEach(label -> issue.remove("labels", label, actor));
                issue.add("labels", "severity/" + severity, actor);
                tookLabels(issue);
                severities.put(issue, severity);
            }
            case 9 -> {
                String label = "severity/" + pick(SEVERITIES);
                if (!issue.remove("labels", label, actor)) {
                    issue.add("labels", label, actor);
                }
                tookLabels(issue);
                severities.remove(issue);
            }
            case 10 -> {
                // Nothing can tell a comment that was deleted unseen from one that never arrived.
                if (!inDoubt.contains(issue.number)) {
                    ours(issue).forEach(comment -> takeComment(issue, comment));
                }
            }
            default -> {
                issue.closed = !issue.closed;
                issue.touch();
                changesWhenClosed.put(issue, changes(issue));
            }
        }
    }

    void editText() {
        StandInIssue issue = anyIssue();
        issue.title = "Edit " + random.nextLong();
        issue.touch();
    }

    void reviewed(StandInIssue issue, String severity) {
        labels.remove(issue);
        severities.put(issue, severity);
    }

    void checkThatAllStands() {
        labels.forEach((issue, theirs) -> assertThat(issue.labels())
                .as("people's labels on #%d", issue.number)
                .isEqualTo(theirs));
        comments.forEach((issue, theirs) ->
                assertThat(ours(issue).stream().map(it -> it.text).toList()).isEqualTo(theirs));
        for (StandInIssue issue : project.issues.values()) {
            assertThat(ours(issue).size())
                    .as("our comments on #%d", issue.number)
                    .isLessThan(2);
            assertThat(!issue.closed || changes(issue) == changesWhenClosed.get(issue))
                    .as("a closed issue is left alone")
                    .isTrue();
        }
    }

    private void tookLabels(StandInIssue issue) {
        labels.put(issue, Set.copyOf(issue.labels()));
        changesWhenClosed.put(issue, changes(issue));
    }

    private void takeComment(StandInIssue issue, StandInComment comment) {
        issue.edit(comment, "Not quite: " + comment.text);
        issue.comments.removeIf(it -> it.equals(comment) && random.nextBoolean());
        comments.put(issue, ours(issue).stream().map(it -> it.text).toList());
        changesWhenClosed.put(issue, changes(issue));
    }

    private static int changes(StandInIssue issue) {
        return issue.events.size()
                + ours(issue).stream().map(it -> it.text).toList().hashCode();
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
