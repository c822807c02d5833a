package dev.triage.app.publish;

import static dev.triage.standin.tracker.StandInProject.ACCOUNT;

import dev.triage.app.job.RunClock;
import dev.triage.domain.FailureKind;
import dev.triage.domain.intake.SourceComment;
import dev.triage.domain.intake.SourceComment.CommentKind;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.out.Tracker;
import dev.triage.ports.out.TrackerException;
import dev.triage.standin.tracker.StandInIssue;
import dev.triage.standin.tracker.StandInProject;
import dev.triage.trackers.read.IssueFeed;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** A tracker in memory and in virtual time, with a clock of its own, numbered pages, and every way of losing a request. */
final class SimulatedTracker implements Tracker, IssueFeed, RunClock {
    private static final int PAGE = 3;

    final StandInProject project = new StandInProject();
    boolean faulty;
    Runnable betweenPages = () -> {};

    /** Throws if the process is to die here. */
    Runnable crashPoint = () -> {};

    long writes;
    long lostReplies;

    private final TrackerUrl url;
    private final SplittableRandom random;
    private final Duration clockAhead;
    private final boolean inOrder;
    private final List<Map.Entry<Instant, Runnable>> late = new ArrayList<>();
    private Instant now = Instant.parse("2027-01-01T00:00:00Z");

    SimulatedTracker(String name, SplittableRandom random) {
        this.url = TrackerUrl.parse("gitea+http://localhost/acme/" + name);
        this.random = random;
        this.clockAhead = Duration.ofMinutes(random.nextInt(-600, 600));
        this.inOrder = random.nextBoolean();
        project.clock = this::trackerTime;
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public void sleep(Duration time) {
        Instant end = now.plus(time);
        while (!late.isEmpty() && !late.get(0).getKey().isAfter(end)) {
            now = late.get(0).getKey();
            late.remove(0).getValue().run();
        }
        now = end;
    }

    @Override
    public double jitter() {
        return random.nextDouble();
    }

    @Override
    public TrackerUrl url() {
        return url;
    }

    @Override
    public Instant trackerTime() {
        return now.plus(clockAhead);
    }

    @Override
    public IssuePage changedSince(Instant since, String page) {
        request();
        betweenPages.run();
        List<StandInIssue> all = new ArrayList<>(project.changedSince(since == null ? Instant.EPOCH : since));
        if (!inOrder) {
            all.sort(Comparator.comparingInt(issue -> -issue.number));
        }
        int start = page == null ? 0 : Integer.parseInt(page);
        List<ListedIssue> listed = new ArrayList<>();
        for (StandInIssue issue : all.stream().skip(start).limit(PAGE).toList()) {
            SourceRecord record = recordOf(issue);
            listed.add(new ListedIssue("" + issue.number, issue.updated, () -> Optional.of(record)));
        }
        return new IssuePage(listed, inOrder, start + PAGE < all.size() ? "" + (start + PAGE) : null);
    }

    @Override
    public Optional<IssueDetails> look(String id) {
        request();
        return Optional.ofNullable(project.issues.get(Integer.valueOf(id)))
                .map(issue -> new IssueDetails(
                        stateOf(issue),
                        issue.events.stream()
                                .map(it -> new IssueEvent(
                                        it.added()
                                                ? IssueWrite.add(IssueValue.label(it.name()))
                                                : IssueWrite.remove(IssueValue.label(it.name())),
                                        it.actor(),
                                        it.at().minus(clockAhead)))
                                .toList(),
                        issue.comments.stream()
                                .map(it -> new IssueComment("" + it.id, it.author, it.text))
                                .toList()));
    }

    @Override
    public List<IssueWrite> write(String id, List<IssueWrite> request, String commentId) {
        crashPoint.run();
        request();
        StandInIssue issue = project.issues.get(Integer.valueOf(id));
        Runnable apply = () -> request.forEach(write -> apply(issue, write, commentId));
        if (faulty && request.get(0).action().label().equals("add_comment") && random.nextInt(6) == 0) {
            late.add(Map.entry(now.plusSeconds(random.nextInt(1, 9)), apply));
            throw new TrackerException(FailureKind.UNAVAILABLE, 504, "The gateway gave up.");
        }
        apply.run();
        crashPoint.run();
        if (faulty && random.nextInt(5) == 0) {
            lostReplies++;
            throw new TrackerException(FailureKind.TIMEOUT, 0, "The reply was lost.");
        }
        return request;
    }

    @Override
    public List<ProjectValue> all(IssueField field) {
        return project.labels.stream().map(ProjectValue::named).toList();
    }

    @Override
    public Markup markup() {
        return Markup.MARKDOWN;
    }

    @Override
    public Set<IssueField> fields() {
        return Set.of(IssueField.LABELS);
    }

    @Override
    public TrackerAccess access() {
        return new TrackerAccess(ACCOUNT, true);
    }

    @Override
    public void close() {}

    private void request() {
        sleep(Duration.ofMillis(random.nextInt(700)));
        if (faulty && random.nextInt(15) == 0) {
            throw new TrackerException(
                    random.nextBoolean() ? FailureKind.UNAVAILABLE : FailureKind.RATE_LIMITED, 0, "Not now.");
        }
    }

    private void apply(StandInIssue issue, IssueWrite write, String commentId) {
        writes++;
        switch (write.action()) {
            case ADD_LABEL -> issue.add("labels", write.detail(), ACCOUNT);
            case REMOVE_LABEL -> issue.remove("labels", write.detail(), ACCOUNT);
            case ADD_COMMENT -> issue.comment(ACCOUNT, write.detail());
            default ->
                issue.comments.stream()
                        .filter(it -> commentId.equals("" + it.id))
                        .forEach(it -> issue.edit(it, write.detail()));
        }
    }

    private TrackerIssue stateOf(StandInIssue issue) {
        return new TrackerIssue(
                url.toString(),
                "" + issue.number,
                issue.closed,
                issue.labels().stream().map(IssueValue::label).collect(Collectors.toSet()));
    }

    private SourceRecord recordOf(StandInIssue issue) {
        return SourceRecord.of(Map.of(
                        "number",
                        "" + issue.number,
                        "html_url",
                        url.site() + "/" + url.project() + "/issues/" + issue.number,
                        "title",
                        issue.title,
                        "body",
                        issue.body,
                        "labels",
                        String.join(", ", issue.labels()),
                        "updated_at",
                        issue.updated.toString()))
                .with(new TrackerFacts("open", issue.closed, false, issue.created, "" + issue.id, stateOf(issue)))
                .withComments(issue.comments.stream()
                        .map(it -> new SourceComment(it.text, CommentKind.PERSON))
                        .toList());
    }
}
