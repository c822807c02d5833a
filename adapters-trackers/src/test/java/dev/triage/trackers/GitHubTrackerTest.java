package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.out.Tracker.TrackerAccess;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerCall;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class GitHubTrackerTest extends RepositoryContract {
    GitHubTrackerTest() {
        super(Dialect.GITHUB);
    }

    @Test
    void onlyTheHostedGitHubHasItsApiOnAnotherHost() {
        assertThat(GitHubTracker.apiOf(TrackerUrl.parse("https://github.com/a/b")))
                .isEqualTo("https://api.github.com");
        assertThat(GitHubTracker.apiOf(TrackerUrl.parse("github+https://git.example/a/b")))
                .isEqualTo("https://git.example/api/v3");
    }

    @Test
    void anAppsTokenMayNotAskWhoseItIs() {
        project.mayWrite = false;
        at(1, call -> true, call -> call.refuse(403, "Resource not accessible by integration"));

        assertThat(tracker.access()).isEqualTo(new TrackerAccess("[bot]", true));
    }

    @Test
    void anExhaustedLimitIsWaitedOutUntilItsReset() {
        String reset = "" + Instant.now().plusSeconds(400).getEpochSecond();
        at(
                1,
                TrackerFixture::isList,
                call -> call.refuse(403, "No", "x-ratelimit-remaining", "0", "x-ratelimit-reset", reset));

        read();

        assertThat(source.halted()).isEmpty();
        assertThat(waits.get(0).toSeconds()).isBetween(200L, 402L);
    }

    @Test
    void writesAreASecondApartAndFiveHundredAnHour() {
        StandInIssue issue = project.open("Crash", "");
        Instant start = Instant.now();
        for (int i = 0; i < 500; i++) {
            write(issue, comment("Hello"));
        }

        assertThat(Instant.now().plus(ourClockAhead)).isAfter(start.plusSeconds(499));
        assertThatThrownBy(() -> write(issue, comment("One more"))).hasMessageContaining("rate limit");
        assertThat(issue.comments).hasSize(500);
    }

    @Test
    void theDescriptionRefusesAWrongRequestAndAWrongAnswer() {
        assumeTrue(ApiDescriptions.GITHUB_FILE != null);
        write(project.open("Crash", ""), comment("Hello"));
        TrackerCall call = server.calls.remove(server.calls.size() - 1);

        ((ObjectNode) call.reply.path("user")).remove("login");
        assertThatThrownBy(() -> ApiDescriptions.checkGitHub(call)).hasMessageContaining("login");
        ((ObjectNode) call.body).remove("body");
        assertThatThrownBy(() -> ApiDescriptions.checkGitHub(call)).hasMessageContaining("'body'");
    }
}
