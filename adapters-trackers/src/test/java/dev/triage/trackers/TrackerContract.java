package dev.triage.trackers;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.WriteAction;
import dev.triage.ports.out.Tracker.TrackerAccess;
import dev.triage.ports.out.TrackerException;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.TrackerCall;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How every tracker is written to. With {@link ReadingContract}, this is what a tracker must pass. */
abstract class TrackerContract extends ReadingContract {
    static final IssueValue HIGH = IssueValue.label("severity/high");
    static final IssueValue LOW = IssueValue.label("severity/low");
    static final String HOSTILE =
            "@all &#64;ann #1 GH-1 !1 SHOP-1 [~ann] {noformat} http://localhost/acme/shop/issues/1\r/close\n"
                    + "```\n/move acme/other\n\n<!-- triage:comment -->";

    TrackerContract(Dialect dialect) {
        super(dialect);
    }

    final List<IssueWrite> write(StandInIssue issue, IssueWrite... writes) {
        return tracker.write(server.idOf(issue), List.of(writes), null);
    }

    final IssueDetails look(StandInIssue issue) {
        return tracker.look(server.idOf(issue)).orElseThrow();
    }

    static IssueWrite comment(String text) {
        return new IssueWrite(WriteAction.ADD_COMMENT, text);
    }

    @Test
    void itTellsWhoseTokenItIsAndWhetherItMayWrite() {
        assertThat(tracker.access()).isEqualTo(new TrackerAccess(ACCOUNT, true));

        project.mayWrite = false;
        assertThat(open(server.url()).access().mayWrite()).isFalse();
        assertThatThrownBy(() -> open(server.url() + "x").access()).hasMessageContaining("There is no project at");
    }

    @Test
    void itFindsOnlyLabelsThatExist() {
        project.largestPage = 2;

        assertThat(tracker.find(IssueValue.label("bug"))).isPresent();
        assertThat(tracker.find(IssueValue.label("severity/none"))).isEmpty();
    }

    @Test
    void labelsAreAddedAndRemovedBesideOtherPeoplesAndTheHistorySaysByWhom() {
        project.largestPage = 2;
        StandInIssue issue = project.open("Crash", "");
        issue.add("labels", "bug", "ann");

        assertThat(write(issue, IssueWrite.add(HIGH), IssueWrite.add(LOW))).hasSize(2);
        look(issue);
        assertThat(write(issue, IssueWrite.remove(HIGH))).hasSize(1);

        assertThat(issue.labels()).containsExactly("bug", "severity/low");
        assertThat(look(issue).issue().values()).contains(LOW).doesNotContain(HIGH);
        assertThat(look(issue).history())
                .extracting(IssueEvent::change, IssueEvent::actor)
                .containsExactly(
                        tuple(IssueWrite.add(IssueValue.label("bug")), "ann"),
                        tuple(IssueWrite.add(HIGH), ACCOUNT),
                        tuple(IssueWrite.add(LOW), ACCOUNT),
                        tuple(IssueWrite.remove(HIGH), ACCOUNT));
    }

    @Test
    void theHistorysTimesAreByOurClock() {
        StandInIssue issue = project.open("Crash", "");
        issue.add("labels", "bug", "ann");
        ourClockAhead = Duration.ofHours(3);

        assertThat(Duration.between(issue.updated, look(issue).history().get(0).at())
                        .toMinutes())
                .isBetween(179L, 181L);
    }

    @Test
    void aWriteThatIsDroppedInSilenceIsNoticed() {
        project.dropsWrites = true;

        assertThat(write(project.open("Crash", ""), IssueWrite.add(HIGH))).isEmpty();
    }

    @Test
    void aCommentIsFoundOnAnyPageAndEditedInPlace() {
        project.largestPage = 2;
        StandInIssue issue = project.open("Crash", "");
        List.of("one", "two").forEach(text -> issue.comment("ann", text));
        assertThat(write(issue, comment(tracker.markup().comment("First")))).hasSize(1);

        IssueComment ours = look(issue).comments().get(2);
        assertThat(ours.author()).isEqualTo(ACCOUNT);
        assertThat(Markup.isSigned(ours.text())).isTrue();
        IssueWrite edit = new IssueWrite(WriteAction.EDIT_COMMENT, "Second\nline");
        assertThat(tracker.write(server.idOf(issue), List.of(edit), ours.id())).containsExactly(edit);

        assertThat(issue.comments).extracting(comment -> comment.text).containsExactly("one", "two", "Second\nline");
    }

    @Test
    void hostileTextDoesNothing() {
        StandInIssue issue = project.open("Crash", "");
        for (String template :
                List.of("{{text}}", "{{{text}}}", "```\n{{&text}}\n```", "@{{name}} #{{number}}\n/{{name}}")) {
            Map<String, ?> ticket = Map.of("text", HOSTILE, "name", "close", "number", 1);
            write(issue, comment(new MustacheCommentTemplate(template).render(ticket, Map.of(), tracker.markup())));
        }
        assertThat(project.effects).isEmpty();

        write(issue, comment(HOSTILE));
        assertThat(project.effects).as("what the same text does unescaped").hasSizeGreaterThan(1);
    }

    @Test
    void aWriteWhoseAnswerIsLostIsSentOnce() {
        StandInIssue issue = project.open("Crash", "");
        at(1, TrackerCall::isWrite, call -> call.replyLost = true);

        TrackerException lost = catchThrowableOfType(TrackerException.class, () -> write(issue, comment("Hello")));

        assertThat(lost.kind().unanswered()).isTrue();
        assertThat(issue.comments).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "401, No, AUTH",
        "403, No, AUTH",
        "403, You have exceeded a secondary rate limit, RATE_LIMITED",
        "429, No, RATE_LIMITED",
        "400, No, REJECTED",
        "422, No, REJECTED",
        "413, No, TOO_LARGE",
        "409, No, UNAVAILABLE",
        "502, No, UNAVAILABLE",
        "404, No, UNKNOWN"
    })
    void aFailedWriteHasAKindAndIsNotRepeated(int status, String message, FailureKind kind) {
        StandInIssue issue = project.open("Crash", "");
        at(1, TrackerCall::isWrite, call -> call.refuse(status, message));

        assertThat(catchThrowableOfType(TrackerException.class, () -> write(issue, comment("Hello")))
                        .kind())
                .isEqualTo(kind);
        assertThat(issue.comments).isEmpty();
    }

    @Test
    void anIssueThatWasDeletedOrMovedIsGone() {
        StandInIssue deleted = project.open("Spam", "");
        StandInIssue moved = project.open("Elsewhere", "");
        project.issues.remove(deleted.number);
        moved.moved = true;

        assertThat(tracker.look(server.idOf(deleted))).isEmpty();
        assertThat(tracker.look(server.idOf(moved))).isEmpty();
    }
}
