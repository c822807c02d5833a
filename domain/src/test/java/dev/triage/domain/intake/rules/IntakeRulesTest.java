package dev.triage.domain.intake.rules;

import static dev.triage.domain.intake.rules.RulesFixture.ORIGIN;
import static dev.triage.domain.intake.rules.RulesFixture.record;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.Remedy;
import dev.triage.domain.ReportText;
import dev.triage.domain.TextDigest;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeNote;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.IntakeProblem;
import dev.triage.domain.intake.RecordShape;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceRecord;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IntakeRulesTest {
    private final RulesFixture given = new RulesFixture();

    @Test
    void aRecordBecomesAReportOfItsSource() {
        Report report = new RulesFixture(new IntakeOptions("desk", null, null, List.of()))
                .report("id", "A-1", "title", " Crash ", "body", "Boom", "updated", "2024-03-01", "priority", "high");

        assertThat(report)
                .usingRecursiveComparison()
                .ignoringFields("time.saved", "unmasked.parts", "fingerprint.parts")
                .isEqualTo(new Report(
                        "A-1",
                        new ReportText("Crash", "Boom", ""),
                        null,
                        "desk",
                        new Report.Origin("/in/a.md", false),
                        Instant.parse("2024-03-01T00:00:00Z"),
                        Map.of("priority", "high")));
    }

    @Test
    void aRecordWithoutAUsableTimeHasItsOrigins() {
        assertThat(given.report("title", "A").updatedAt()).isEqualTo(ORIGIN.modifiedAt());
        assertThat(given.report("title", "A", "updated", "soon").updatedAt()).isEqualTo(ORIGIN.modifiedAt());
    }

    @Test
    void everyPartIsMasked() {
        String secret = "password=swordfish9";
        Report report = given.report(
                "title",
                secret,
                "body",
                secret,
                "comment",
                secret + " too",
                "labels",
                secret,
                "html_url",
                "https://t.example/1?" + secret);

        assertThat(report.toString()).doesNotContain("swordfish9");
        assertThat(report.text())
                .isEqualTo(new ReportText("password=[masked]", "password=[masked]", "Comment: password=[masked] too"));
        assertThat(report.url()).isEqualTo("https://t.example/1?password=[masked]");
        assertThat(report.masked()).isTrue();
        assertThat(given.report("title", "A").masked()).isFalse();
    }

    @Test
    void aSecretOfOnePartIsMaskedInTheOthers() {
        Report report = given.report(
                "title", "madeup7 fails", "body", "With madeup7", "comment", "password=madeup7", "priority", "madeup7");

        assertThat(report.toString()).doesNotContain("madeup7");
        assertThat(report.labels()).containsEntry("priority", "[masked]");
    }

    @Test
    void aRecordThatATeamsPatternCannotMaskIsAProblem() {
        RulesFixture masking = new RulesFixture(
                IntakeOptions.NONE.masking(List.of("(.*a){20}b")).masking(List.of("email")));

        assertThat(masking.report("title", "To bo@b.org").text().title()).isEqualTo("To [masked]");
        assertThat(masking.rules
                        .apply(record(RecordShape.LISTED, "title", "a".repeat(60)))
                        .toString())
                .contains("mask pattern 1 backtracks too much");
    }

    @Test
    void aReportWithoutAnIdIsKeyedByItsFileOrByWhatIsSent() {
        Report alone = (Report) given.rules.apply(record(RecordShape.SINGLE, "title", "A"));

        assertThat(alone.key()).isEqualTo("a.md");
        assertThat(alone.origin().wholeFile()).isTrue();
        assertThat(given.report("title", "A", "body", "B", "comment", "Me too").key())
                .isEqualTo(hex("A\nB"));
        assertThat(given.report("title", "A", "body", "B", "os", "secret: hunter2")
                        .key())
                .isEqualTo(hex("A\nB\0Environment: secret: [masked]"));
    }

    @Test
    void aDocumentTakesItsTitleFromAShortFirstLine() {
        assertThat(given.document("body", "## Crash\nBoom").text())
                .isEqualTo(new ReportText("Crash", "## Crash\nBoom", ""));
        assertThat(given.document("body", "x".repeat(200)).text().title()).hasSize(200);
        assertThat(given.document("body", "x".repeat(201)).text().title()).isEmpty();
        assertThat(given.document("title", "A", "body", "B").text().title()).isEqualTo("A");
        assertThat(given.report("body", "B").text().title()).isEmpty();
    }

    @Test
    void chosenFieldsReplaceTheUsualOnesExceptInDocuments() {
        RulesFixture chosen = new RulesFixture(new IntakeOptions(null, "Fall", "Kurz", List.of("Was")));

        Report report = chosen.report("id", "9", "fall", "1", "title", "No", "kurz", "A", "body", "No", "was", "B");

        assertThat(report.key()).isEqualTo("1");
        assertThat(report.text()).isEqualTo(new ReportText("A", "B", ""));
        assertThat(chosen.document("body", "B").text().body()).isEqualTo("B");
        assertThat(chosen.problem("kurz", "A"))
                .isEqualTo(new IntakeProblem(
                        "/in/a.md", 7L, "has no field \"Fall\". Its fields are: kurz.", Remedy.NAME_ID_FIELD));
    }

    @Test
    void aRecordWithoutTextIsAProblem() {
        assertThat(given.problem("title", " "))
                .isEqualTo(new IntakeProblem("/in/a.md", 7L, "has neither a title nor a body"));
        assertThat(given.problem("body", "").remedy()).isNull();
        assertThat(given.problem("was", "B").remedy()).isEqualTo(Remedy.NAME_TEXT_FIELDS);
        assertThat(given.problem().message()).endsWith("Its fields are: none.");
        assertThat(((IntakeProblem) given.rules.apply(SourceRecord.of("1", "", ""))).line())
                .isNull();
    }

    @Test
    void aReportMayReachTheLimitButNotPassIt() {
        String body = "x".repeat(ReportText.MAX_LENGTH - "ANotes: n".length());
        String padded = "A" + " ".repeat(SourceRecord.MAX_LENGTH - 1);

        assertThat(given.report("title", "A", "body", body, "notes", "n").text().length())
                .isEqualTo(ReportText.MAX_LENGTH);
        assertThat(given.problem("title", "AB", "body", body, "notes", "n").message())
                .isEqualTo(SourceRecord.TOO_LARGE);
        assertThat(given.report("title", padded).text().title()).isEqualTo("A");
        assertThat(given.problem("title", padded, "body", "B").message()).isEqualTo(SourceRecord.TOO_LARGE);
    }

    @Test
    void aFailureOnOneRecordIsAProblemThatQuotesNothing() {
        IntakeRules rules = new IntakeRules(IntakeOptions.NONE, html -> {
            throw new IllegalStateException(html);
        });

        assertThat(rules.apply(record(RecordShape.LISTED, "work item type", "Bug", "body", "private")))
                .isEqualTo(new IntakeProblem("/in/a.md", 7L, "is damaged; save or export it again"));
    }

    @Test
    void aRefusedRecordHoldsBackTheCheckpointOfItsLocation() {
        Checkpoint own = new Checkpoint("/in/a.md", "1");
        Checkpoint other = new Checkpoint("/in/b.md", "1");
        IntakeProblem problem = new IntakeProblem("/in/c.md", null, "is empty");
        assertThat(given.rules.apply(own)).isEqualTo(own);

        given.problem("title", "");

        assertThat(given.rules.apply(own)).isNull();
        assertThat(given.rules.apply(other)).isEqualTo(other);
        assertThat(given.rules.apply(problem)).isEqualTo(problem);
    }

    @Test
    void pullRequestsAreSkippedAndCounted() {
        assertThat(given.apply("title", "A", "pull_request.{}", "")).isNull();
        assertThat(given.apply("title", "A", "html_url", "https://github.com/o/r/pull/3"))
                .isNull();
        assertThat(given.rules.notes()).containsExactly(new IntakeNote("pull requests skipped", 2, null));
        assertThat(given.apply("title", "A", "html_url", "https://t.example/pull/x"))
                .isNotNull();
    }

    @Test
    void aMissingBodyFieldAndDamagedCharactersAreNoted() {
        given.report("title", "A");
        given.report("title", "\ufffd", "body", "");
        given.report("title", "A", "steps", "\ufffd");
        given.report("title", "A", "body", "\ufffd");
        given.report("title", "A", "comments.text", "");

        assertThat(given.rules.notes())
                .containsExactly(
                        new IntakeNote("reports with no field for a body", 1, Remedy.NAME_BODY_FIELDS),
                        new IntakeNote("reports with damaged characters", 3, null));
    }

    @Test
    void anUnknownFieldOfSentencesIsNoted() {
        String prose = "The basket is empty after that";
        given.report(
                "body",
                "B",
                "Was",
                prose,
                "Was",
                prose,
                "fields.wo",
                prose,
                "Nr. zwei",
                prose,
                "short",
                prose.substring(1),
                "names",
                "Alexandra Maria von der Hohenheim",
                "repo.about",
                prose,
                ".x",
                prose,
                "Sprint goal",
                prose);
        given.document("body", "B", "Wie", prose);

        assertThat(given.rules.notes())
                .containsExactly(unsent("Was", 1), unsent("fields.wo", 1), unsent("Nr. zwei", 1));
    }

    @Test
    void atMostTwentyUnknownFieldsAreNamed() {
        for (int i = 0; i < 22; i++) {
            given.report("body", "B", "f" + i % 21, "The basket is empty after that");
        }

        assertThat(given.rules.notes()).hasSize(20).startsWith(unsent("f0", 2));
    }

    @Test
    void labelsComeFromFieldsAndThenFromScopedLabels() {
        String labels = "bug, priority: low, Severity::2";

        assertThat(given.report(
                                "title",
                                "A",
                                "priority",
                                "P1",
                                "severity",
                                "--",
                                "severity",
                                "---",
                                "component",
                                "UNKNOWN",
                                "labels",
                                labels)
                        .labels())
                .isEqualTo(Map.of("priority", "P1", "severity", "2", "labels", labels));
    }

    private static IntakeNote unsent(String name, int count) {
        return new IntakeNote(
                "reports with text in \"" + name + "\", which is left out", count, Remedy.NAME_BODY_FIELDS);
    }

    private static String hex(String text) {
        return HexFormat.of().toHexDigits(TextDigest.of(text));
    }
}
