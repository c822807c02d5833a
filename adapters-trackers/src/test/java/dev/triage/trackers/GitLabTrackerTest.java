package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class GitLabTrackerTest extends TrackerContract {
    GitLabTrackerTest() {
        super(Dialect.GITLAB);
    }

    @Test
    void aConfidentialIssueIsMarkedAndOnlyPeoplesOpenNotesAreRead() {
        StandInIssue issue = project.open("Leak", "");
        issue.confidential = true;
        issue.comment("system", "changed the description");
        issue.comment("ci[bot]", "Pipeline failed");
        issue.comment("ann", "Between us").internal = true;
        issue.comment("ann", "Me too");

        assertThat(read()).singleElement().satisfies(record -> {
            assertThat(record.facts().isConfidential()).isTrue();
            assertThat(comments(record)).containsExactly("Me too");
        });
    }

    @Test
    void aScopedLabelHasAScope() {
        project.labels.add("team::web::cart");

        assertThat(tracker.find(IssueValue.label("team::web::cart"))
                        .orElseThrow()
                        .scope())
                .isEqualTo("team::web");
    }

    @Test
    void notesKeepToSixtyAMinute() {
        StandInIssue issue = project.open("Crash", "");
        Instant start = Instant.now();
        for (int i = 0; i <= 60; i++) {
            write(issue, comment("Hello"));
        }

        assertThat(Instant.now().plus(ourClockAhead)).isAfter(start.plusSeconds(60));
    }
}
