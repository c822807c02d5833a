package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import org.junit.jupiter.api.Test;

class GiteaTrackerTest extends RepositoryContract {
    GiteaTrackerTest() {
        super(Dialect.GITEA);
    }

    @Test
    void onlyAnExclusiveLabelHasAScope() {
        project.labels.add("only/one");

        assertThat(tracker.find(IssueValue.label("only/one")).orElseThrow().scope())
                .isEqualTo("only");
        assertThat(tracker.find(HIGH).orElseThrow().scope()).isNull();
    }
}
