package dev.triage.app.publish;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.standin.ScratchPostgres;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.StandInProject;
import dev.triage.standin.tracker.TrackerCall;
import dev.triage.standin.tracker.TrackerStandIn;
import dev.triage.standin.tracker.TrackerStandIn.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** The commands as a user gives them, on the trackers' stand-ins. Gitea's has no pause between writes. */
class TrackerCommandsTest {
    private static final String LABELS = "publish:\n  labels: {severity: \"severity/*\"}\n";
    private static final String WITH_COMMENT = LABELS + "  comment: \"Looks {{severity}}.\"\n";

    @RegisterExtension
    final Workspace work = new Workspace();

    private TrackerStandIn tracker;
    private StandInProject project;

    @AfterEach
    void stop() {
        tracker.close();
    }

    private void start(Dialect dialect, String settings) {
        tracker = new TrackerStandIn(dialect);
        project = tracker.project;
        project.labels.addAll(List.of("severity/low", "severity/medium", "severity/high", "severity/critical"));
        work.env.putAll(tracker.env());
        if (!settings.isEmpty()) {
            work.write("triage.yml", "tracker: " + tracker.url() + "\n" + settings);
        }
    }

    private StandInIssue open(String title) {
        return project.open(title, "It broke.");
    }

    private String severityOf(StandInIssue issue) {
        return work.sql("SELECT field_value FROM audit_fields WHERE field = 'severity' AND report_id = "
                        + "(SELECT report_id FROM audit_reports WHERE title = '" + issue.title + "')")
                .get(0);
    }

    private static String otherThan(String severity) {
        return severity.equals("critical") ? "low" : "critical";
    }

    private long writes() {
        return tracker.calls.stream().filter(TrackerCall::isWrite).count();
    }

    @ParameterizedTest
    @EnumSource
    void aTicketIsPublishedOnceAndAPersonsLabelComesBackAsAReview(Dialect dialect) {
        start(dialect, WITH_COMMENT);
        StandInIssue issue = open("Crash");
        open("Done long ago").closed = true;
        work.api.keepRequests();

        assertThat(work.triage("run", "--publish").exits(0).err()).contains("Published to 1 issue.");
        String answer = severityOf(issue);
        assertThat(issue.labels()).containsExactly("severity/" + answer);
        assertThat(issue.comments)
                .singleElement()
                .satisfies(it -> assertThat(it.text).startsWith("Looks " + answer));

        issue.remove("labels", "severity/" + answer, "ann");
        issue.add("labels", "severity/" + otherThan(answer), "ann");
        work.triage("run").exits(0);
        assertThat(writes()).isEqualTo(2);
        assertThat(work.sql("SELECT model_value, field_value, actor FROM audit_reviews"))
                .containsExactly(answer + " " + otherThan(answer) + " ann");

        work.triage("publish").exits(0);
        assertThat(issue.comments)
                .singleElement()
                .satisfies(it -> assertThat(it.text).startsWith("Looks " + otherThan(answer)));
        assertThat(work.sql("SELECT action, ok FROM audit_publications ORDER BY publication_id"))
                .containsExactly("add_label true", "add_comment true", "edit_comment true");
        assertThat(work.api.keptRequests()).singleElement().asString().doesNotContain("Looks");
    }

    @Test
    @EnabledIf(ScratchPostgres.AVAILABLE)
    void theLoopRunsOnPostgres() {
        try (ScratchPostgres postgres = new ScratchPostgres()) {
            work.env.putAll(Map.of("TRIAGE_DB", postgres.url(), "TRIAGE_DB_PASSWORD", ScratchPostgres.PASSWORD));
            aTicketIsPublishedOnceAndAPersonsLabelComesBackAsAReview(Dialect.GITEA);
            assertThat(work.triage("status").exits(0).out()).contains("1 published");
        }
    }

    @Test
    void nothingIsWrittenWithoutBothTheSettingsAndTheCommand() {
        start(Dialect.GITEA, "budget: 5\n");
        StandInIssue issue = open("Crash");
        assertThat(work.triage("run", "--publish").exits(2).err()).contains("Nothing says what to publish");

        work.write("triage.yml", WITH_COMMENT);
        work.triage("run", tracker.url()).exits(0);
        List<String> preview = work.triage("publish", "--dry-run", "--format", "csv")
                .exits(0)
                .out()
                .lines()
                .toList();

        assertThat(preview).anyMatch(line -> line.startsWith("acme/shop#1,add_label,severity/"));
        assertThat(writes()).isZero();
        assertThat(work.sql("SELECT command FROM audit_runs")).containsExactly("run");
        assertThat(work.triage("status").out()).contains("1 waiting");
        work.triage("publish").exits(0);
        assertThat(issue.labels()).hasSize(1);
    }

    @Test
    void aRunChangesOnlySoManyIssuesNewestFirstAndAQuietNightCostsAFewRequests() {
        start(Dialect.GITEA, LABELS + "max-writes: 2\n");
        int[] hours = {100};

        List<StandInIssue> issues = List.of("a", "b", "c", "d", "e").stream()
                .map(title -> {
                    project.clock = InstantSource.offset(InstantSource.system(), Duration.ofHours(-hours[0]--));
                    return open(title);
                })
                .toList();
        project.clock = InstantSource.system();
        issues.get(0).add("labels", "severity/low", "ann");

        assertThat(work.triage("run", "--publish").exits(0).err()).contains("Published to 2 issues.", "2 issues wait");
        assertThat(issues).extracting(issue -> issue.labels().size()).containsExactly(1, 0, 0, 1, 1);

        work.triage("publish", "--max-writes", "9").exits(0);
        tracker.calls.clear();
        work.triage("run", "--publish").exits(0);
        assertThat(tracker.calls).hasSizeLessThan(10).noneMatch(TrackerCall::isWrite);
        assertThat(work.triage("status").out()).contains("4 published");
    }

    @Test
    void onlyALaterReviewPutsAPersonsLabelRight() {
        start(Dialect.GITEA, LABELS);
        StandInIssue issue = open("Crash");
        issue.add("labels", "severity/low", "ann");
        work.triage("run", "--publish").exits(0);
        work.triage("retry", "--run", "last").exits(0);
        work.triage("publish").exits(0);
        assertThat(issue.labels()).containsExactly("severity/low");

        work.triage("review", "acme/shop#1", "severity=critical").exits(0);
        work.triage("publish").exits(0);

        assertThat(issue.labels()).containsExactly("severity/critical");
    }

    @Test
    void jirasDefaultPriorityIsSetAndAReportersIsKept() {
        start(Dialect.JIRA_CLOUD, """
                publish:
                  fields:
                    severity: {to: priority, values: {critical: Highest, high: Highest, medium: Highest, low: Highest}}
                """);
        StandInIssue byDefault = open("Crash");
        project.defaultPriority = "Low";
        StandInIssue chosen = open("Typo");
        project.defaultPriority = "Medium";

        work.triage("run", "--publish").exits(0);

        assertThat(byDefault.values("priority")).containsExactly("Highest");
        assertThat(chosen.values("priority")).containsExactly("Low");
        assertThat(work.sql("SELECT actor FROM audit_reviews")).isEmpty();
    }

    @Test
    void anIssueFromAnExportIsTheSameReportAndWhatWePublishedNeverComesBack() {
        start(Dialect.JIRA_DATA_CENTER, WITH_COMMENT);
        StandInIssue issue = open("Crash");
        issue.add("labels", "bug", "ann");
        String row = "SHOP-1," + issue.id + ",Crash,It broke.," + issue.created;
        work.write("old.csv", "Issue key,Issue id,Summary,Description,Created\n" + row + "\n");
        work.triage("run", "old.csv", "--publish").exits(0);
        assertThat(writes()).isZero();

        work.triage("run", "--publish").exits(0);
        work.write(
                "new.csv",
                "Issue key,Issue id,Summary,Description,Created,Labels,Labels,Comment\n" + row + ",bug,severity/"
                        + severityOf(issue) + ",\"02/Jan/27 9:00 AM;" + ACCOUNT + ";" + issue.comments.get(0).text
                        + "\"\n");
        work.triage("run", "new.csv").exits(0);
        work.triage("run").exits(0);

        assertThat(work.sql("SELECT report_key, revision, attempts FROM audit_reports"))
                .containsExactly("SHOP-1 1 1");
        assertThat(work.sql("SELECT label, label_value FROM audit_labels ORDER BY label"))
                .containsExactly("labels bug", "priority Medium");
    }

    @Test
    void anIssueThatMovedToAnotherProjectIsTheSameReport() {
        start(Dialect.JIRA_CLOUD, LABELS);
        StandInIssue issue = open("Crash");
        Map<String, ?> before = Map.of(
                "key",
                "OLD-7",
                "id",
                "" + issue.id,
                "summary",
                "Crash",
                "description",
                "It broke.",
                "created",
                "" + issue.created,
                "updated",
                "" + issue.created.minusSeconds(1),
                "permalink",
                tracker.url().replaceAll("^jira\\+|SHOP$", "") + "OLD-7");
        work.write("old.jsonl", JsonMapper.shared().writeValueAsString(before));
        work.triage("run", "old.jsonl").exits(0);

        work.triage("run", "--publish").exits(0);

        assertThat(work.sql("SELECT report_key, attempts FROM audit_reports")).containsExactly("SHOP-1 1");
        assertThat(issue.labels()).hasSize(1);
    }

    @Test
    void anExpiredTokenHaltsARunAndIsStoredNowhere() {
        start(Dialect.JIRA_DATA_CENTER, LABELS);
        tracker.tokenExpired = true;

        assertThat(work.triage("run", "--publish").exits(3).err())
                .contains("JIRA_API_TOKEN")
                .doesNotContain(TrackerStandIn.TOKEN);
        assertThat(work.sql("SELECT outcome, message FROM audit_runs").get(0))
                .startsWith("halted tracker:")
                .doesNotContain(TrackerStandIn.TOKEN);
        assertThat(work.triage("check").exits(3).out()).containsPattern("tracker +(no|false)");

        work.env.remove("JIRA_API_TOKEN");
        assertThat(work.triage("run").exits(2).err()).contains("JIRA_API_TOKEN is not set");
    }

    @Test
    void writesThatAreDroppedHaltPublishingAndAreMadeOnceTheyWork() {
        start(Dialect.GITEA, WITH_COMMENT);
        List.of("a", "b", "c", "d").forEach(this::open);
        project.dropsWrites = true;

        assertThat(work.triage("run", "--publish").exits(3).err()).contains("did not make it");
        assertThat(work.sql("SELECT ok, kind, retryable FROM audit_publications"))
                .hasSize(3)
                .containsOnly("false auth true");

        project.dropsWrites = false;
        project.mayWrite = false;
        assertThat(work.triage("publish").exits(3).err()).contains("may not label");
        assertThat(work.triage("check").exits(3).out()).contains("may not");
        project.mayWrite = true;
        assertThat(work.triage("publish").exits(0).err()).contains("Published to 4 issues.");
    }

    @Test
    void aRejectedWriteIsOnRecordAndIsTriedAgainOnlyByName() {
        start(Dialect.GITEA, WITH_COMMENT);
        StandInIssue issue = open("Crash");
        tracker.beforeCall = call -> {
            if (call.isWrite() && call.path.endsWith("/labels")) {
                call.refuse(422, "Spam");
            }
        };
        work.triage("run", "--publish").exits(1);
        assertThat(issue.comments).hasSize(1);
        assertThat(work.triage("show", "acme/shop#1").out()).contains("add_label", "rejected", "Spam");
        assertThat(work.triage("status").out()).contains("1 failed");
        work.triage("report", "--out", "page.html").exits(0);
        assertThat(work.folder.resolve("page.html")).content().contains("1 failed");

        tracker.beforeCall = call -> {};
        work.triage("publish").exits(0);
        assertThat(issue.labels()).isEmpty();
        work.triage("publish", "acme/shop#1").exits(0);
        assertThat(issue.labels()).hasSize(1);

        work.triage("forget", "acme/shop#1").exits(0);
        assertThat(work.sql("SELECT DISTINCT detail, reason FROM audit_publications"))
                .containsExactly("null null");
    }

    @Test
    void aDuplicateIsLinkedOnlyIfItIsAnOpenlyVisibleIssueOfTheProject() {
        start(
                Dialect.JIRA_DATA_CENTER,
                "schema: schema.json\npublish:\n  comment: \"{{#duplicate_of}}See {{.}}{{/duplicate_of}}\"\n");
        work.write("schema.json", """
                {"type":"object","properties":{"duplicate_of":{"type":"string"}},"required":["duplicate_of"],"additionalProperties":false}""");
        open("Original");
        open("Secret").confidential = true;
        List<StandInIssue> copies = List.of(open("a"), open("b"), open("c"));
        work.triage("run").exits(0);
        work.triage("review", "SHOP-3", "duplicate_of=SHOP-1").exits(0);
        work.triage("review", "SHOP-4", "duplicate_of=SHOP-2").exits(0);
        work.triage("review", "SHOP-5", "duplicate_of=OTHER-1").exits(0);

        work.triage("publish").exits(0);

        assertThat(copies).extracting(issue -> issue.comments.size()).containsExactly(1, 0, 0);
        assertThat(project.effects).containsExactly("SHOP-1");
    }

    @ParameterizedTest
    @EnumSource(names = {"GITEA", "JIRA_CLOUD"})
    void initWritesSettingsThatWorkAndOverwritesNothing(Dialect dialect) throws IOException {
        start(dialect, "");
        project.labels.addAll(List.of("bug", "it's: \"odd\"", "wontfix", "needs-triage", "only/a", "only/b"));
        StandInIssue issue = open("Crash");

        work.triage("init", tracker.url()).exits(0);
        String schema = Files.readString(work.folder.resolve("schema.json"));
        assertThat(schema)
                .contains(dialect.isJira() ? "\"Highest\"" : "\"bug\"")
                .doesNotContain("wontfix");
        assertThat(work.triage("check").exits(0).out()).contains(ACCOUNT);
        work.triage("run", "--publish").exits(0);
        assertThat(issue.comments).hasSize(1);

        assertThat(work.triage("init", tracker.url()).exits(2).err()).contains("is there already");
        assertThat(work.folder.resolve("schema.json")).hasContent(schema);
    }

    @Test
    void aSlipInTheSettingsIsNamedBeforeAnythingIsSent() {
        start(Dialect.GITEA, "");
        Map.of(
                        "publish:\n  lables: {severity: x}", "line 2: unknown setting 'lables'. Did you mean 'labels'?",
                        "publish:\n  labels: {severty: x}", "Did you mean 'severity'?",
                        "publish:\n  labels: {needs_human: {yes: x}}", "the needs_human 'yes'",
                        "publish:\n  comment: {{summary}}", "put the comment in quotes",
                        "publish:\n  comment: '{{sumary}}'", "Did you mean 'summary'?",
                        "publish:\n  fields: {severity: {to: priority}}", "have no field 'priority'",
                        "publish:\n  fields: {severity: {to: assignee}}", "needs `to:`",
                        "publish: true", "for labels, fields, comment")
                .forEach((settings, message) -> {
                    work.write("triage.yml", settings);
                    assertThat(work.triage("run", tracker.url(), "--publish")
                                    .exits(2)
                                    .err())
                            .contains(message);
                });

        assertThat(tracker.calls).isEmpty();
        assertThat(work.folder.resolve("triage-db")).doesNotExist();
    }
}
