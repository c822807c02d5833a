package dev.triage.trackers;

import dev.triage.domain.intake.SourceComment;
import dev.triage.domain.intake.SourceComment.CommentKind;
import dev.triage.domain.intake.SourceRecord;
import dev.triage.domain.intake.TrackerFacts;
import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueDetails.IssueComment;
import dev.triage.domain.tracker.IssueDetails.IssueEvent;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.trackers.http.TrackerClient;
import dev.triage.trackers.http.TrackerReply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes and shapes that Gitea took over from GitHub. */
abstract class RepositoryTracker extends HttpTracker {
    /** The most characters of comments that a first read keeps in memory. */
    private static final long MOST_KEPT = 30_000_000;

    protected final String repository;
    protected final String issues;
    private final Map<String, List<SourceComment>> keptComments = new HashMap<>();
    private Instant keptAt = Instant.EPOCH;

    RepositoryTracker(TrackerUrl url, TrackerClient client) {
        super(url, client);
        this.repository = "/repos/" + url.project();
        this.issues = repository + "/issues";
    }

    /** The query for the first page of issues, without a time. */
    abstract String issuesQuery();

    abstract boolean listsInOrder();

    /** Shows the reader a paged list's items, for as long as it returns true. */
    abstract void scan(String path, String query, Predicate<JsonNode> reader);

    abstract List<JsonNode> comments(String issue);

    abstract boolean isBot(JsonNode user);

    @Override
    public final IssuePage changedSince(@Nullable Instant since, @Nullable String page) {
        String query = page != null ? page : issuesQuery() + (since == null ? "" : "&since=" + since);
        TrackerReply reply = client.get(issues + "?" + query);
        List<JsonNode> listed = client.items(reply.body());
        if (since == null && reply.nextQuery() != null && keptAt.equals(Instant.EPOCH)) {
            keepAllComments();
        }
        return new IssuePage(
                listed.stream()
                        .map(issue -> new ListedIssue(
                                id(issue.path("number")), time(issue.path("updated_at")), () -> recordOf(issue)))
                        .toList(),
                listsInOrder(),
                reply.nextQuery());
    }

    @Override
    public final Map<String, Instant> commentEditsSince(Instant since) {
        Map<String, Instant> edits = new HashMap<>();
        scan(issues + "/comments", "&since=" + since, comment -> {
            if (!comment.path("updated_at").equals(comment.path("created_at"))) {
                issueOf(comment).ifPresent(issue -> edits.put(issue, time(comment.path("updated_at"))));
            }
            return true;
        });
        return edits;
    }

    @Override
    public final Optional<SourceRecord> record(String issue) {
        return unlessGone(() -> client.get(issues + "/" + issue).body()).flatMap(this::recordOf);
    }

    @Override
    protected final boolean comment(String issue, @Nullable String id, String text) {
        JsonNode answer = id == null
                ? client.write("POST", issues + "/" + issue + "/comments", Map.of("body", text))
                : client.write("PATCH", issues + "/comments/" + id, Map.of("body", text));
        return answer.has("id");
    }

    /** After a renaming, every link and key would change under our hands. */
    final JsonNode repositoryDetails() {
        JsonNode details = project(repository);
        if (!details.path("full_name").asString(url.project()).equalsIgnoreCase(url.project())) {
            throw notFound();
        }
        return details;
    }

    /** Adds the issue's comments, which both trackers give alike. */
    final Optional<IssueDetails> details(String issue, JsonNode json, List<IssueEvent> history) {
        return Optional.of(new IssueDetails(
                issue(json),
                history,
                comments(issue).stream().map(this::issueComment).toList()));
    }

    private TrackerIssue issue(JsonNode issue) {
        return new TrackerIssue(
                url.toString(),
                id(issue.path("number")),
                text(issue.path("state")).equals("closed"),
                values(IssueField.LABELS, issue.path("labels")));
    }

    private IssueComment issueComment(JsonNode comment) {
        return new IssueComment(id(comment.path("id")), account(comment.path("user")), text(comment.path("body")));
    }

    String account(JsonNode user) {
        return text(user.path("login"));
    }

    final List<JsonNode> list(String path) {
        List<JsonNode> items = new ArrayList<>();
        scan(path, "", items::add);
        return items;
    }

    private Optional<SourceRecord> recordOf(JsonNode json) {
        if (json.path("pull_request").isObject()) {
            return Optional.empty();
        }
        TrackerIssue issue = issue(json);
        TrackerFacts facts = new TrackerFacts(
                text(json.path("state")), issue.closed(), false, time(json.path("created_at")), text(json.path("id")));
        SourceRecord record = sourceRecord(
                issue,
                facts,
                time(json.path("updated_at")),
                List.of(
                        field("number", json.path("number")),
                        field("html_url", json.path("html_url")),
                        field("title", json.path("title")),
                        field("body", json.path("body"))));
        return unlessGone(() -> record.withComments(commentsOf(issue.id(), json)));
    }

    private List<SourceComment> commentsOf(String issue, JsonNode json) {
        int count = json.path("comments").asInt(-1);
        List<SourceComment> kept = keptComments.remove(issue);
        if (kept != null
                && kept.size() == count
                && time(json.path("updated_at")).isBefore(keptAt)) {
            return kept;
        }
        return count == 0
                ? List.of()
                : comments(issue).stream().map(this::sourceComment).toList();
    }

    /** A request for each issue would use up several hours' rate limit on the first read of a large repository. */
    private void keepAllComments() {
        keptAt = client.trackerTime();
        long[] kept = {0};
        scan(issues + "/comments", "", json -> {
            SourceComment comment = sourceComment(json);
            issueOf(json)
                    .ifPresent(issue -> keptComments
                            .computeIfAbsent(issue, any -> new ArrayList<>())
                            .add(comment));
            kept[0] += comment.text().length();
            return kept[0] < MOST_KEPT;
        });
    }

    private SourceComment sourceComment(JsonNode comment) {
        return new SourceComment(
                text(comment.path("body")), isBot(comment.path("user")) ? CommentKind.BOT : CommentKind.PERSON);
    }

    /** Empty for a comment on a pull request. */
    private static Optional<String> issueOf(JsonNode comment) {
        String link = text(comment.path("issue_url"));
        return Optional.of(link.substring(link.lastIndexOf('/') + 1))
                .filter(number -> number.matches("\\d+")
                        && !text(comment.path("html_url")).matches(".*/pulls?/\\d+#.*"));
    }
}
