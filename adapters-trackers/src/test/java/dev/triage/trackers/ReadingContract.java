package dev.triage.trackers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.health.RunHalt;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.RecordField;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerStandIn;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How every tracker is read. */
abstract class ReadingContract extends TrackerFixture {
    static final Duration MINUTE = Duration.ofMinutes(1);

    ReadingContract(Dialect dialect) {
        super(dialect);
    }

    static List<String> comments(SourceRecord record) {
        return record.fields().stream()
                .filter(field ->
                        field.name().equals("comment") && !field.value().isEmpty())
                .map(RecordField::value)
                .toList();
    }

    @Test
    void aRecordHasTheTextTheFactsAndEveryComment() {
        project.largestPage = 2;
        StandInIssue issue = project.open("Crash", "On save.");
        issue.closed = true;
        issue.add("labels", "bug", "ann");
        List.of("one", "two", "three").forEach(text -> issue.comment("ann", text));
        project.open("A pull request", "").pullRequest = true;

        assertThat(read()).singleElement().satisfies(record -> {
            assertThat(record.fields()).extracting(RecordField::value).contains("Crash", "On save.", "bug");
            assertThat(comments(record)).containsExactly("one", "two", "three");
            assertThat(record.facts().isClosed()).isTrue();
            assertThat(record.facts().createdAt()).isEqualTo(issue.created);
            assertThat(record.facts().secondId()).isEqualTo("" + issue.id);
            assertThat(record.facts().issue().values()).contains(IssueValue.label("bug"));
        });
    }

    @Test
    void aLaterReadTakesWhatChangedAndAQuietOneCostsAFewRequests() {
        project.largestPage = 5;
        List<StandInIssue> issues = openIssues(23, MINUTE);
        issues.forEach(issue -> issue.comment("ann", "Me too.").updated = issue.updated = issue.created);
        assertThat(readIds()).containsExactlyInAnyOrderElementsOf(ids(issues));

        server.calls.clear();
        assertThat(readIds()).hasSize(1);
        assertThat(server.calls).hasSizeLessThanOrEqualTo(6);

        projectTime = projectTime.plus(MINUTE);
        issues.get(3).comment("bob", "Again.");
        assertThat(readIds()).contains(server.idOf(issues.get(3))).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 60})
    void nothingIsMissedWhenAnIssueChangesOrIsDeletedBetweenPages(int secondsApart) {
        project.largestPage = 4;
        List<StandInIssue> issues = new ArrayList<>(openIssues(14, Duration.ofSeconds(secondsApart)));
        StandInIssue first = issues.remove(0);
        StandInIssue last = issues.remove(12);
        at(3, TrackerFixture::isList, call -> {
            projectTime = Instant.now();
            issues.get(0).touch();
            project.issues.values().removeAll(List.of(first, last));
        });

        assertThat(readIds()).containsAll(ids(issues));
    }

    @ParameterizedTest
    @ValueSource(ints = {-5, 5})
    void aChangeThatShowsLateIsReadWhateverOurClockSays(int hoursAhead) {
        ourClockAhead = Duration.ofHours(hoursAhead);
        projectTime = Instant.now();
        project.open("Seen", "");
        read();

        projectTime = projectTime.minus(Duration.ofMinutes(4));
        StandInIssue late = project.open("Indexed late", "");

        assertThat(readIds()).contains(server.idOf(late));
    }

    @Test
    void aReadThatIsCutOffHaltsAndTheNextOneMissesNothing() {
        project.largestPage = 4;
        List<StandInIssue> issues = openIssues(14, MINUTE);
        at(3, TrackerFixture::isList, call -> {
            server.beforeCall = each -> each.refuse(503, "Down");
            call.refuse(503, "Down");
        });
        List<String> read = new ArrayList<>(readIds());
        assertThat(source.halted().orElseThrow().detail()).contains("503", "Down");
        assertThat(read).hasSizeBetween(1, 8);

        server.beforeCall = call -> {};
        List<String> rest = readIds();
        read.addAll(rest);

        assertThat(read).containsAll(ids(issues));
        assertThat(rest).hasSize(server.dialect == Dialect.GITEA ? 14 : 8);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anExpiredTokenIsAHaltThatDoesNotQuoteIt(boolean fromTheStart) {
        project.open("Crash", "");
        server.tokenExpired = fromTheStart;
        at(1, TrackerFixture::isList, call -> server.tokenExpired = true);

        assertThat(read()).isEmpty();

        RunHalt halt = source.halted().orElseThrow();
        assertThat(halt.cause()).isEqualTo(RunHalt.Cause.TRACKER);
        assertThat(halt.detail())
                .contains("_TOKEN")
                .doesNotContain(TrackerStandIn.TOKEN)
                .doesNotContainPattern("Basic \\w");
        assertThat(cursors).isEmpty();
    }

    @Test
    void anotherChoiceOfWhatToSkipReadsEverythingAgain() {
        openIssues(3, MINUTE);
        read();

        assertThat(read(IntakeOptions.NONE.skipping(Set.of()))).hasSize(3);
    }

    @Test
    void aRateLimitIsWaitedOutUnlessItOutlastsOurPatience() {
        project.open("Crash", "");
        at(1, TrackerFixture::isList, call -> call.refuse(429, "Slow down", "Retry-After", "90"));
        assertThat(read()).hasSize(1);
        assertThat(waits)
                .singleElement()
                .satisfies(wait -> assertThat(wait.toSeconds()).isBetween(1L, 90L));

        at(1, TrackerFixture::isList, call -> call.refuse(429, "Slow down", "Retry-After", "3000"));
        assertThat(read()).isEmpty();
        assertThat(source.halted().orElseThrow().detail()).contains("rate limit");
    }

    @Test
    void aRedirectIsNotFollowed() {
        try (TrackerStandIn other = new TrackerStandIn(server.dialect)) {
            at(
                    1,
                    TrackerFixture::isList,
                    call -> call.refuse(302, "", "Location", other.url().replaceFirst("\\w+\\+", "")));

            assertThat(read()).isEmpty();

            assertThat(source.halted().orElseThrow().detail()).contains("moved");
            assertThat(other.calls).isEmpty();
        }
    }
}
