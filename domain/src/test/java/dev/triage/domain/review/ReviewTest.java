package dev.triage.domain.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Ticket;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final Ticket ANSWER = Ticket.of("{\"summary\":\"Down\",\"severity\":\"low\",\"urgent\":false}");

    static Signature at(int second) {
        return new Signature("kim", Instant.ofEpochSecond(second, 999), null);
    }

    private static Review review(String field, String json, int second) {
        return new Review(
                ANSWER.with(field, json),
                List.of("severity", "urgent"),
                List.of(new Decision(field, json, null, at(second), null)));
    }

    private static ReviewSubject subject(Review review, Instant undoneAt) {
        return new ReviewSubject(1, "a", ANSWER, 1, "{}", "{}", List.of(ANSWER), review, undoneAt);
    }

    @Test
    void aPersonsValueOutranksEveryAnswer() {
        Review review = review("severity", "\"high\"", 1).and(review("summary", null, 2));
        assertThat(review.over(Ticket.of("{\"summary\":\"New\",\"severity\":\"medium\",\"urgent\":true}"), 2)
                        .json())
                .isEqualTo("{\"severity\":\"high\",\"urgent\":true}");
        assertThat(review.seen()).isEqualTo(ANSWER.with("summary", null));
    }

    @Test
    void aReviewThatChangesNothingGivesTheAnswerItself() {
        Review accepted = new Review(ANSWER, List.of(), List.of(Decision.acceptance(at(1))));
        assertThat(accepted.and(review("severity", "\"low\"", 2)).over(ANSWER, 1))
                .isSameAs(ANSWER);
    }

    @Test
    void theLaterDecisionStandsWhicheverIsStoredFirst() {
        Review early = review("severity", "\"medium\"", 1);
        Review late = review("severity", "\"high\"", 2);
        assertThat(List.of(early.and(late), late.and(early), late.and(late))).containsOnly(late);
    }

    @Test
    void onlyAChangedChoiceOrFlagNeedsASecondLook() {
        Review review = review("severity", "\"high\"", 1);
        assertThat(review.covers(
                        review.over(ANSWER.with("summary", "\"Other words\"").with("severity", "\"medium\""), 1)))
                .isTrue();
        assertThat(review.covers(review.over(ANSWER.with("urgent", "true"), 1))).isFalse();
    }

    @Test
    void aValueThatHasLapsedStaysOnTheTicketsOfEarlierTasks() {
        Review review = new Review(
                ANSWER, List.of(), List.of(new Decision("severity", "\"high\"", "low", at(1), null).lapsedIn(3)));
        assertThat(review.over(ANSWER, 2).fields()).containsEntry("severity", "high");
        assertThat(review.over(ANSWER, 3)).isEqualTo(ANSWER);
    }

    @Test
    void aDecisionGivesItsValueAsTheFieldsOfATicketDo() {
        assertThat(review("a", "\"x\"", 1).decisions().get(0).value()).isEqualTo("x");
        assertThat(review("a", "null", 1).decisions().get(0).value()).isNull();
        assertThat(Decision.acceptance(at(1)).value()).isNull();
    }

    @Test
    void aSubjectTellsWhetherAPersonHasDecidedSince() {
        ReviewSubject corrected = subject(review("severity", "\"high\"", 5), null);
        assertThat(corrected.ticket().fields()).containsEntry("severity", "high");
        assertThat(corrected.isDecidedSince("severity", Instant.ofEpochSecond(5)))
                .isTrue();
        assertThat(corrected.isDecidedSince("severity", Instant.ofEpochSecond(5, 1)))
                .isFalse();
        assertThat(corrected.isDecidedSince("urgent", Instant.EPOCH)).isFalse();

        ReviewSubject undone = subject(null, Instant.ofEpochSecond(7));
        assertThat(undone.ticket()).isEqualTo(ANSWER);
        assertThat(undone.isDecidedSince("urgent", Instant.ofEpochSecond(6))).isTrue();
    }
}
