package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.IntakeOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTextBuilderTest {
    private final RulesFixture given = new RulesFixture();

    @Test
    void theOrderOfFieldsDoesNotMatter() {
        assertThat(given.report(
                                "actual",
                                "No",
                                "os",
                                "Linux",
                                "version",
                                "2",
                                "build",
                                "7",
                                "summary",
                                "Other",
                                "browser",
                                "Edge",
                                "description",
                                "Second",
                                "steps",
                                "Pay",
                                "body",
                                "First",
                                "title",
                                "A",
                                "subject",
                                "A",
                                "reporter",
                                "Kim",
                                "mood",
                                "Sad")
                        .text())
                .isEqualTo(new ReportText(
                        "A",
                        "First\n\nSecond\n\nSummary: Other\n\nSteps to reproduce: Pay\n\nActual: No",
                        "Version: 2, 7\n\nEnvironment:\nLinux\nEdge"));
    }

    @Test
    void aRepeatedTextIsSentOnceAndDashesCountOnlyAsText() {
        assertThat(given.report("title", "--", "body", "B", "text", "B", "os", "--")
                        .text())
                .isEqualTo(new ReportText("--", "B", ""));
    }

    @Test
    void severalChosenBodyFieldsAreHeadedByTheirNames() {
        RulesFixture chosen = new RulesFixture(new IntakeOptions(null, null, null, List.of("Wo", "Was")));

        assertThat(chosen.report("was", "Boom", "wo", "Cart").text().body()).isEqualTo("Wo: Cart\n\nWas: Boom");
    }

    @Test
    void commentsLoseTheirBylinesAndACountIsNoComment() {
        assertThat(given.report("title", "A", "comments", "3", "comment", "01/Feb/24 9:15 AM;kim; Me too")
                        .text())
                .isEqualTo(new ReportText("A", "", "Comment: Me too"));
    }

    @Test
    void bugzillasFirstCommentIsTheBody() {
        assertThat(given.report("summary", "A", "comments.text", "Boom", "comments.text", "Me too")
                        .text())
                .isEqualTo(new ReportText("A", "Boom", "Comment: Me too"));
        assertThat(given.report("body", "B", "comments.text", "Me too").text().body())
                .isEqualTo("B");
    }

    @Test
    void aDocumentKeepsUnknownFieldsButNotPeople() {
        assertThat(given.document("body", "B", "mood", " Sad ", "author.mail", "k@example.com", "steps.one", "Pay")
                        .text()
                        .details())
                .isEqualTo("mood: Sad\n\nsteps.one: Pay");
    }

    @Test
    void onlyAWorkItemsLongFieldsAreHtml() {
        assertThat(given.report("title", "<b>A", "body", "<b>B", "Work Item Type", "Bug")
                        .text())
                .isEqualTo(new ReportText("<b>A", "B", ""));
        assertThat(given.report("body", "<b>B").text().body()).isEqualTo("<b>B");
    }
}
