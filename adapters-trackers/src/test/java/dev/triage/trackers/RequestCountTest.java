package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints the figures of the page on performance, with {@code -Dissues=10000}. Every second issue has two comments. */
class RequestCountTest {
    private static final int ISSUES = Integer.getInteger("issues", 300);

    @ParameterizedTest
    @EnumSource
    void onlyAFirstReadGrowsWithTheProject(Dialect dialect) {
        TrackerFixture fixture = new TrackerFixture(dialect) {};
        List<?> calls = fixture.server.calls;
        fixture.projectTime = fixture.projectTime.minus(Duration.ofDays(30));
        List<StandInIssue> issues = fixture.openIssues(ISSUES, Duration.ofMinutes(1));
        for (StandInIssue issue : issues) {
            for (int i = 0; i < 2 && issue.number % 2 == 0; i++) {
                fixture.projectTime = issue.created;
                issue.comment("ann", "Me too.");
            }
        }

        assertThat(fixture.read()).hasSize(ISSUES);
        int first = calls.size();
        fixture.read();
        int quiet = calls.size() - first;
        fixture.tracker.access();
        fixture.tracker.find(IssueValue.label("bug"));
        int setUp = calls.size() - first - quiet;
        String id = fixture.server.idOf(issues.get(0));
        fixture.tracker.look(id);
        fixture.tracker.write(id, List.of(IssueWrite.add(IssueValue.label("bug"))), null);
        fixture.tracker.write(id, List.of(TrackerContract.comment("Hello")), null);
        int ticket = calls.size() - first - quiet - setUp;
        fixture.server.close();

        System.out.printf(
                "%s: first read %d, quiet night %d, before publishing %d, one ticket %d%n",
                dialect, first, quiet, setUp, ticket);
        assertThat(first).isLessThan(dialect == Dialect.GITLAB ? ISSUES * 6 / 10 : ISSUES / 10);
        assertThat(List.of(quiet, setUp, ticket)).allMatch(count -> count <= 6);
    }
}
