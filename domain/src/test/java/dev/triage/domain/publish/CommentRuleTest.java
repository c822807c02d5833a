package dev.triage.domain.publish;

import static dev.triage.domain.publish.IssueStory.US;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.WriteAction;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommentRuleTest {
    private final IssueStory story = new IssueStory();

    private static IssueWrite added(String text) {
        return new IssueWrite(WriteAction.ADD_COMMENT, Markup.MARKDOWN.comment(text));
    }

    private static IssueWrite edited(String text) {
        return new IssueWrite(WriteAction.EDIT_COMMENT, Markup.MARKDOWN.comment(text));
    }

    @BeforeEach
    void commentOnly() {
        story.mappings.clear();
        story.comment = "One";
    }

    @Test
    void oneCommentIsEditedInPlaceWhateverOthersPaste() {
        story.by("mallory", added("One"));
        assertThat(story.publish()).containsExactly(added("One"));
        story.comments.set(1, new IssueComment("c1", US, added("One").detail().replace("\n", "\r\n")));
        assertThat(story.publish()).isEmpty();

        story.comment = "Two";
        assertThat(story.plan().commentId()).isEqualTo("c1");
        assertThat(story.publish()).containsExactly(edited("Two"));
        assertThat(story.publish()).isEmpty();
        assertThat(story.changes).isEmpty();
    }

    @Test
    void aBlankCommentIsNotPostedAndAnOldOneIsWithdrawn() {
        story.comment = "";
        story.by(US, new IssueWrite(WriteAction.ADD_COMMENT, "A person with our token"));
        assertThat(story.publish()).isEmpty();
        story.comment = "One";
        story.publish();

        story.comment = "";
        assertThat(story.plan().writes()).containsExactly(edited("This no longer applies."));
        story.comment = null;
        assertThat(story.publish()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommentThatAPersonEditsOrDeletesIsTheirs(boolean deleted) {
        story.publish();
        story.by("ann", edited("One, but not on Linux"));
        story.comments.removeIf(comment -> deleted);
        story.comment = "Two";

        assertThat(story.publish()).isEmpty();
        assertThat(story.changes).containsOnlyKeys(HumanChange.COMMENT);
        assertThat(story.rule().estimate(story.recorded(), story.now).needsLook(true, true))
                .isFalse();
    }

    @Test
    void anotherLedgersCommentGetsNoSecond() {
        story.by(US, added("Earlier"));

        assertThat(story.publish()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommentInDoubtIsLookedForAndAForgedOneIsNotIt(boolean arrived) {
        story.by("mallory", added("One"));
        story.send(added("One"), arrived, null, FailureKind.TIMEOUT);
        assertThat(story.publish()).hasSize(arrived ? 0 : 1);

        story.comment = "Two";
        story.send(edited("Two"), arrived, null, null);
        assertThat(story.publish()).hasSize(arrived ? 0 : 1);
        assertThat(story.changes).isEmpty();
    }

    @Test
    void aLookWaitsForACommentThatMayStillArrive() {
        story.send(IssueStory.add("bug"), false, null, null);
        story.send(added("Failed"), false, false, FailureKind.AUTH);
        assertThat(story.recorded().waitBeforeLook(story.now)).isZero();

        story.send(added("One"), false, null, null);
        assertThat(story.recorded().waitBeforeLook(story.now.plusSeconds(3))).isEqualTo(Duration.ofSeconds(7));
        assertThat(story.recorded().waitBeforeLook(story.now.plusSeconds(11))).isZero();
    }

    @Test
    void onlyEarlierFailuresAreForgiven() {
        story.send(added("Done"), true, true, null);
        story.send(added("In doubt"), false, null, null);
        story.send(added("Failed"), false, false, FailureKind.REJECTED);
        story.tick();
        story.send(added("Failed now"), false, false, FailureKind.REJECTED);

        assertThat(story.recorded().withoutFailuresBefore(story.now).publications())
                .extracting(Publication::id)
                .containsExactly(1L, 2L, 4L);
        assertThat(story.publications.get(1).failed(FailureKind.TIMEOUT).inDoubt())
                .isTrue();
        assertThat(story.publications.get(1).failed(FailureKind.AUTH).ok()).isFalse();
    }
}
