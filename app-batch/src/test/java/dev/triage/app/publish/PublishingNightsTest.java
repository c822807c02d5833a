package dev.triage.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.job.intake.IntakeStep;
import dev.triage.app.job.simulation.MemoryDatabase;
import dev.triage.app.publish.Publisher.PublishContext;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Transactions;
import dev.triage.db.ledger.JdbcLedger;
import dev.triage.db.publish.JdbcPublicationStore;
import dev.triage.domain.RawResponse;
import dev.triage.domain.Reply;
import dev.triage.domain.Resolved;
import dev.triage.domain.Task;
import dev.triage.domain.Ticket;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.publish.PublishSettings;
import dev.triage.domain.publish.ValueMapping;
import dev.triage.domain.retry.Attempt;
import dev.triage.domain.retry.AttemptOutcome;
import dev.triage.domain.retry.AttemptSetup;
import dev.triage.domain.retry.DueReport;
import dev.triage.domain.retry.NextStep;
import dev.triage.domain.review.Signature;
import dev.triage.domain.review.TicketEditor;
import dev.triage.domain.tracker.IssueField;
import dev.triage.ports.ReportFilter;
import dev.triage.ports.in.PublishRequest;
import dev.triage.ports.in.PublishSummary;
import dev.triage.ports.in.RunListener;
import dev.triage.ports.in.RunSettings;
import dev.triage.ports.in.StopSignal;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import dev.triage.sdk.schema.SchemaFields;
import dev.triage.sdk.schema.SchemaValidator;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.trackers.MustacheCommentTemplate;
import dev.triage.trackers.read.TrackerSource;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * Thousands of nights of reading and publishing on the real ledger, with people's edits, lost and late replies, and a crash
 * after any write to the ledger or the tracker. {@code -Dprojects=N} runs more.
 */
class PublishingNightsTest {
    private static final int PROJECTS = Integer.getInteger("projects", 100);
    private static final int NIGHTS = 18;
    private static final PublishSettings SETTINGS = new PublishSettings(
            List.of(ValueMapping.of("severity", IssueField.LABELS, "severity/*")), "Looks {{severity}}.");
    private static final Map<String, List<String>> FIELDS = SchemaFields.of(Task.BUILT_IN.schema());
    private static final RunListener SILENT = new RunListener() {};

    private final MemoryDatabase database = new MemoryDatabase();
    private final TicketEditor editor = new TicketEditor(FIELDS, SchemaValidator.of(Task.BUILT_IN.schema())::validate);
    private final PublishTask task = new PublishTask(SETTINGS, FIELDS, new MustacheCommentTemplate(SETTINGS.comment()));
    private SplittableRandom random;
    private SimulatedTracker tracker;
    private SimulatedPeople people;
    private Ledger ledger;
    private int stepsToLive;
    private int crashes;

    private static final class Crash extends Error {
        private static final long serialVersionUID = 1;
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void noSecondCommentNoValueOverwrittenAndNoIssueMissed() {
        long lostReplies = 0;
        for (int seed = 0; seed < PROJECTS; seed++) {
            try {
                liveThrough(seed);
            } catch (AssertionError e) {
                throw new AssertionError("in project " + seed, e);
            }
            lostReplies += tracker.lostReplies;
        }
        System.out.printf("%d nights, %d crashes, %d lost replies%n", PROJECTS * (NIGHTS + 2), crashes, lostReplies);
        assertThat(crashes).isGreaterThan(PROJECTS);
        assertThat(lostReplies).isGreaterThan(PROJECTS);
    }

    private void liveThrough(int seed) {
        List.of("tracker_issue", "publication").forEach(table -> database.jdbc.update("DELETE FROM " + table));
        random = new SplittableRandom(seed);
        tracker = new SimulatedTracker("p" + seed, random);
        people = new SimulatedPeople(tracker.project, random);
        ledger = new JdbcLedger(crashing(), "cron", tracker);
        tracker.crashPoint = this::mayCrash;
        for (int night = 0; night < NIGHTS; night++) {
            stepsToLive = -1;
            day();
            tracker.faulty = random.nextBoolean();
            tracker.betweenPages = random.nextInt(4) == 0 ? people::editText : () -> {};
            stepsToLive = random.nextInt(3) == 0 ? random.nextInt(1, 16) : -1;
            try {
                night(random.nextInt(4));
            } catch (Crash crash) {
                crashes++;
            }
            tracker.sleep(Duration.ofHours(8));
            people.checkThatAllStands();
        }
        stepsToLive = -1;
        tracker.faulty = false;
        tracker.betweenPages = () -> {};
        night(200);
        tracker.sleep(Duration.ofDays(1));
        assertThat(night(200).changed())
                .as("issues changed on a second calm night")
                .isZero();
        people.checkThatAllStands();
        tracker.project.issues.values().forEach(this::checkCaughtUp);
    }

    private void day() {
        Set<Integer> inDoubt = Set.copyOf(database.jdbc.queryForList(
                "SELECT i.issue_id FROM publication w JOIN tracker_issue i ON i.report_id = w.report_id WHERE w.ok IS NULL",
                Integer.class));
        for (int deeds = random.nextInt(4); deeds > 0; deeds--) {
            tracker.sleep(Duration.ofMinutes(random.nextInt(2) * 60L));
            people.doSomething(inDoubt);
        }
        tracker.sleep(Duration.ofHours(1));
        StandInIssue issue = people.anyIssue();
        if (random.nextInt(5) == 0) {
            String severity = anySeverity();
            rowsOf(issue).stream()
                    .flatMap(row -> ledger.reviews().subject((Long) row.get("report_id")).stream())
                    .forEach(subject -> {
                        Signature by = new Signature("lead", tracker.instant(), null);
                        ledger.reviews()
                                .add(Map.of(
                                        subject.reportId(), editor.review(subject, Map.of("severity", severity), by)));
                        people.reviewed(issue, severity);
                    });
        }
        tracker.sleep(Duration.ofHours(8));
    }

    private PublishSummary night(int maxWrites) {
        long runId = ledger.runs().start("run");
        AttemptSetup run =
                new AttemptSetup(runId, ledger.tasks().adopt(Task.BUILT_IN, runId), Task.BUILT_IN, "messages", "model");
        TrackerSource source = new TrackerSource(List.of(tracker), IntakeOptions.NONE.skipping(Set.of()));
        IntakeStep intake = new IntakeStep(source, ledger.intake(), runId, new StopSignal(), SILENT);
        try {
            intake.runWithoutJob();
        } finally {
            intake.awaitReader();
        }
        ledger.attempts()
                .record(ledger.due().page(DueScope.DUE, 0).stream()
                        .map(due -> answer(run, due))
                        .toList());
        PublishContext context = new PublishContext(
                new PublishRequest(SETTINGS, List.of(), ReportFilter.ALL, maxWrites),
                task,
                Map.of(tracker.url().toString(), tracker),
                editor::review,
                RunSettings.builder().build().retryPolicy(),
                tracker,
                new StopSignal(),
                SILENT);
        PublishSummary summary = new Publisher(
                        context, ledger, new JdbcPublicationStore(new Transactions(crashing()), tracker), runId)
                .run();
        assertThat(summary.changed()).isLessThanOrEqualTo(maxWrites);
        return summary;
    }

    private AttemptOutcome answer(AttemptSetup run, DueReport due) {
        assertThat(due.text().details()).as("what the model is sent").doesNotContain("Looks");
        Ticket ticket = Ticket.of("{\"summary\":\"Saving crashes\",\"severity\":\"" + anySeverity()
                + "\",\"component\":\"editor\",\"needs_human\":false}");
        Attempt attempt = new Attempt(
                run,
                tracker.instant(),
                tracker.instant(),
                Reply.of(new RawResponse.Message("end_turn", ticket.json(), List.of()), null),
                new Resolved.Ok(ticket),
                null);
        return new AttemptOutcome(due, attempt, new NextStep.Done());
    }

    private void checkCaughtUp(StandInIssue issue) {
        assertThat(rowsOf(issue))
                .as("the report of #%d", issue.number)
                .singleElement()
                .satisfies(row -> {
                    String severity =
                            Ticket.of((String) row.get("ticket")).fields().get("severity");
                    assertThat(row.get("title")).isEqualTo(issue.title);
                    if (issue.closed) {
                        return;
                    }
                    assertThat(severity)
                            .as("a person's severity")
                            .isEqualTo(people.severities.getOrDefault(issue, severity));
                    if (!people.labels.containsKey(issue)) {
                        assertThat(issue.labels()).containsExactly("severity/" + severity);
                    }
                    if (!people.labels.containsKey(issue) && !people.severities.containsKey(issue)) {
                        assertThat(row.get("reviewed"))
                                .as("our own label as a review")
                                .isEqualTo(false);
                    }
                    if (!people.comments.containsKey(issue)) {
                        assertThat(SimulatedPeople.ours(issue))
                                .singleElement()
                                .satisfies(it -> assertThat(it.text).startsWith("Looks " + severity));
                    }
                });
    }

    private List<Map<String, Object>> rowsOf(StandInIssue issue) {
        return database.jdbc.queryForList(
                "SELECT report_id, title, ticket, reviewed FROM audit_reports WHERE report_key = ?",
                tracker.url().project() + "#" + issue.number);
    }

    private String anySeverity() {
        return SimulatedPeople.SEVERITIES.get(random.nextInt(4));
    }

    private void mayCrash() {
        if (--stepsToLive == 0) {
            throw new Crash();
        }
    }

    /** The ledger syncs after each commit. */
    private LockedDatabase crashing() {
        return (LockedDatabase) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {LockedDatabase.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("sync")) {
                        mayCrash();
                    }
                    try {
                        return method.invoke(database, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
