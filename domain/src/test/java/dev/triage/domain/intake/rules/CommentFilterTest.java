package dev.triage.domain.intake.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.ReportText;
import dev.triage.domain.intake.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentFilterTest {
    private final RulesFixture rules = new RulesFixture();

    @ParameterizedTest
    @CsvSource({
        "comments., author.login, ann, renovate[bot]",
        "comments., author.login, abbot, github-actions",
        "comments., user.type, User, Bot",
        "comments., public, true, false",
        "comments., is_private, false, true",
        "notes., system, false, true",
        "notes., internal, false, true",
        "fields.comment.comments., author.accountType, atlassian, app",
        "fields.comment.comments., visibility.value, '', Administrators",
        "fields.comment.comments., jsdPublic, true, false"
    })
    void onlyPeoplesPublicCommentsAreRead(String list, String flag, String read, String notRead) {
        Report report = rules.report(
                "title",
                "t",
                "body",
                "b",
                list + "body",
                "one",
                list + flag,
                read,
                list + "body",
                "two",
                list + flag,
                notRead,
                list + "body",
                "three",
                list + flag,
                read,
                "version",
                "2");

        assertThat(report.text().details()).isEqualTo("Version: 2\n\nComment: one\n\nComment: three");
    }

    @Test
    void bugzillasFirstCommentIsTheReportWhoeverWroteIt() {
        Report report = rules.report(
                "summary",
                "t",
                "comments.is_private",
                "true",
                "comments.text",
                "first",
                "comments.is_private",
                "true",
                "comments.text",
                "second");

        assertThat(report.text()).isEqualTo(new ReportText("t", "first", ""));
    }

    @Test
    void aListWithNoCommentToReadIsAnEmptyColumn() {
        assertThat(rules.report("title", "t", "notes.body", "closed", "notes.system", "true")
                        .unmasked()
                        .parts())
                .containsEntry("comment", "");
    }

    @Test
    void triagesOwnCommentIsNotReadFromAnExport() {
        Report report = rules.report("title", "t", "Comment", "A summary (Written by triage)", "Comment", "Me too");

        assertThat(report.text().details()).isEqualTo("Comment: Me too");
    }
}
