package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What GitHub and Gitea add to the contract. */
abstract class RepositoryContract extends TrackerContract {
    RepositoryContract(Dialect dialect) {
        super(dialect);
    }

    @Test
    void anEditedCommentIsReadThoughItsIssuesTimeStays() {
        StandInIssue issue = project.open("Crash", "");
        issue.comment("ann", "On Linux.");
        openIssues(2, MINUTE);
        read();
        projectTime = projectTime.plus(MINUTE);
        issue.edit(issue.comments.get(0), "On Windows.");

        assertThat(read()).flatExtracting(ReadingContract::comments).containsExactly("On Windows.");
    }

    @Test
    void aFirstReadTakesTheCommentsOfAllIssuesAtOnceAndLeavesOutBots() {
        project.largestPage = 5;
        for (StandInIssue issue : openIssues(12, MINUTE)) {
            issue.comment("ann", "About " + issue.number);
            issue.comment("stale[bot]", "Still there?");
        }

        assertThat(read())
                .hasSize(12)
                .allSatisfy(record -> assertThat(comments(record))
                        .isEqualTo(List.of("About " + record.facts().issue().id())));
        assertThat(server.calls).noneMatch(call -> call.path.matches(".*/\\d+/comments"));
    }
}
