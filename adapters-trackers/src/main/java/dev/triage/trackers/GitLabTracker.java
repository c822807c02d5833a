package dev.triage.trackers;

import static dev.triage.trackers.http.TrackerClient.encoded;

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
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerIssue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import dev.triage.trackers.http.TrackerClient;
import dev.triage.trackers.http.TrackerReply;
import dev.triage.trackers.http.WriteLimits;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** GitLab, hosted or self-managed. */
final class GitLabTracker extends HttpTracker {
    /** The Planner role, which is the least that may label an issue. */
    private static final int PLANNER = 15;

    private final String project;

    GitLabTracker(TrackerUrl url, Caller caller, ClientTiming timing) {
        super(
                url,
                new TrackerClient(
                        url.site() + "/api/v4",
                        Credential.bearer(caller, url, "GITLAB_TOKEN"),
                        Map.of(),
                        WriteLimits.apart(Duration.ofSeconds(1)),
                        timing));
        this.project = "/projects/" + encoded(url.project());
    }

    @Override
    public IssuePage changedSince(@Nullable Instant since, @Nullable String page) {
        String first = "order_by=updated_at&sort=asc&per_page=100" + (since == null ? "" : "&updated_after=" + since);
        TrackerReply reply = client.get(project + "/issues?" + (page != null ? page : first));
        return new IssuePage(
                client.items(reply.body()).stream()
                        .map(issue -> new ListedIssue(
                                id(issue.path("iid")),
                                time(issue.path("updated_at")),
                                () -> unlessGone(() -> recordOf(issue))))
                        .toList(),
                true,
                reply.nextQuery());
    }

    /** A renamed project answers reads under its old path, and refuses writes. No level is given for a shared group. */
    @Override
    protected TrackerAccess fetchAccess() {
        String account = text(client.get("/user").body().path("username"));
        JsonNode details = project(project);
        if (!details.path("path_with_namespace").asString(url.project()).equalsIgnoreCase(url.project())) {
            throw notFound();
        }
        int level = details.path("permissions").findValues("access_level").stream()
                .mapToInt(value -> value.asInt(0))
                .max()
                .orElse(PLANNER);
        return new TrackerAccess(account, level >= PLANNER);
    }

    @Override
    protected List<ProjectValue> fetchValues(IssueField field) {
        return client.getAll(project + "/labels", "per_page=100").stream()
                .filter(label -> !label.path("archived").asBoolean(false))
                .map(label -> {
                    String name = text(label.path("name"));
                    String scope = name.contains("::") ? name.substring(0, name.lastIndexOf("::")) : null;
                    return new ProjectValue(name, text(label.path("description")), false, scope);
                })
                .toList();
    }

    @Override
    protected Optional<IssueDetails> fetchIssue(String issue) {
        JsonNode json = client.get(route(issue)).body();
        List<IssueEvent> history = client.getAll(route(issue) + "/resource_label_events", "per_page=100").stream()
                .map(event -> event(
                        IssueValue.label(text(event.at("/label/name"))),
                        text(event.path("action")).equals("add"),
                        text(event.at("/user/username")),
                        event.path("created_at")))
                .sorted(Comparator.comparing(IssueEvent::at))
                .toList();
        List<IssueComment> comments = notes(issue).stream()
                .map(note -> new IssueComment(
                        id(note.path("id")), text(note.at("/author/username")), text(note.path("body"))))
                .toList();
        return Optional.of(new IssueDetails(issue(json), history, comments));
    }

    @Override
    protected Set<IssueValue> change(String issue, List<IssueWrite> writes) {
        Map<String, String> body = Map.of(
                writes.get(0).action().removes() ? "remove_labels" : "add_labels",
                writes.stream().map(IssueWrite::detail).collect(Collectors.joining(",")));
        return issue(client.write("PUT", route(issue), body)).values();
    }

    @Override
    protected boolean comment(String issue, @Nullable String id, String text) {
        String route = route(issue) + "/notes" + (id == null ? "" : "/" + id);
        return client.write(id == null ? "POST" : "PUT", route, Map.of("body", text))
                .has("id");
    }

    private String route(String issue) {
        return project + "/issues/" + issue;
    }

    private List<JsonNode> notes(String issue) {
        return client.getAll(route(issue) + "/notes", "sort=asc&per_page=100");
    }

    private TrackerIssue issue(JsonNode issue) {
        return new TrackerIssue(
                url.toString(),
                id(issue.path("iid")),
                text(issue.path("state")).equals("closed"),
                values(IssueField.LABELS, issue.path("labels")));
    }

    private SourceRecord recordOf(JsonNode json) {
        TrackerIssue issue = issue(json);
        TrackerFacts facts = new TrackerFacts(
                text(json.path("state")),
                issue.closed(),
                json.path("confidential").asBoolean(false),
                time(json.path("created_at")),
                text(json.path("id")));
        List<JsonNode> notes = json.path("user_notes_count").asInt(-1) == 0 ? List.of() : notes(issue.id());
        return sourceRecord(
                        issue,
                        facts,
                        time(json.path("updated_at")),
                        List.of(
                                field("iid", json.path("iid")),
                                field("web_url", json.path("web_url")),
                                field("title", json.path("title")),
                                field("description", json.path("description"))))
                .withComments(notes.stream()
                        .map(note -> new SourceComment(text(note.path("body")), kindOf(note)))
                        .toList());
    }

    private static CommentKind kindOf(JsonNode note) {
        if (note.path("system").asBoolean(false)) {
            return CommentKind.SYSTEM;
        }
        if (note.path("internal").asBoolean(false) || note.path("confidential").asBoolean(false)) {
            return CommentKind.INTERNAL;
        }
        String author = text(note.at("/author/username"));
        // The support bot passes on what customers write by mail.
        boolean bot = author.matches("(project|group)_\\d+_bot.*")
                || (note.at("/author/bot").asBoolean(false) && !author.equals("support-bot"));
        return bot ? CommentKind.BOT : CommentKind.PERSON;
    }
}
