package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.WriteAction;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What both kinds of Jira add to the contract. */
abstract class JiraContract extends TrackerContract {
    JiraContract(Dialect dialect) {
        super(dialect);
    }

    @Test
    void thePriorityIsSetAndComponentsAreAddedAndRemoved() {
        StandInIssue issue = project.open("Crash", "");
        IssueValue cart = new IssueValue(IssueField.COMPONENTS, "Cart");
        List<IssueWrite> writes = List.of(
                IssueWrite.add(new IssueValue(IssueField.PRIORITY, "High")),
                IssueWrite.add(cart),
                IssueWrite.add(new IssueValue(IssueField.COMPONENTS, "Search")),
                IssueWrite.remove(cart));

        writes.forEach(write -> assertThat(write(issue, write)).containsExactly(write));

        assertThat(issue.values("priority")).containsExactly("High");
        assertThat(issue.values("components")).containsExactly("Search");
        assertThat(look(issue).history()).extracting(IssueEvent::change).isEqualTo(writes);
    }

    @Test
    void theDefaultPriorityIsTheProjectsOwn() {
        project.defaultPriority = "Low";

        assertThat(tracker.all(IssueField.PRIORITY))
                .filteredOn(ProjectValue::isDefault)
                .extracting(ProjectValue::name)
                .containsExactly("Low");
    }

    @Test
    void inAServiceProjectTheCustomerSeesNoCommentAndTheModelNoInternalOne() {
        project.serviceProject = true;
        StandInIssue issue = project.open("Refund", "");
        issue.confidential = true;
        issue.comment("customer", "Any news?");

        write(issue, comment("First"));
        String id = look(issue).comments().get(1).id();
        tracker.write(server.idOf(issue), List.of(new IssueWrite(WriteAction.EDIT_COMMENT, "Second")), id);

        assertThat(issue.comments.get(1).text).isEqualTo("Second");
        assertThat(project.effects).isEmpty();
        assertThat(read()).singleElement().satisfies(record -> {
            assertThat(comments(record)).containsExactly("Any news?");
            assertThat(record.facts().isConfidential()).isTrue();
        });
    }
}
