package dev.triage.trackers;

import static dev.triage.trackers.http.TrackerClient.encoded;

import dev.triage.domain.FailureKind;
import dev.triage.domain.intake.RecordField;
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
import dev.triage.ports.out.TrackerException;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import dev.triage.trackers.http.TrackerClient;
import dev.triage.trackers.http.WriteLimits;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What Jira Cloud and Jira Data Center have in common. */
abstract class JiraTracker extends HttpTracker {
    static final String STATE_FIELDS = "status,labels,priority,components";
    private static final String ALL_FIELDS =
            STATE_FIELDS + ",summary,description,environment,versions,security,created,updated,comment";

    /** What a new Jira starts with, for one that does not say which priority is its default. */
    private static final String USUAL_PRIORITY = "Medium";

    final String api;
    boolean serviceProject;
    private String issueType = "";

    JiraTracker(TrackerUrl url, int version, Credential credential, ClientTiming timing) {
        super(
                url,
                new TrackerClient(url.site(), credential, Map.of(), WriteLimits.apart(Duration.ofMillis(100)), timing));
        this.api = "/rest/api/" + version;
    }

    /** The member by which a user is known. */
    abstract String accountMember();

    abstract String textOf(JsonNode richText);

    abstract Object richText(String text);

    /** The text for the service desk's API, which takes wiki markup on Cloud too. */
    abstract String wikiText(String text);

    /** The issue's {@link #STATE_FIELDS} and its history, in {@code changelog.histories}. */
    abstract JsonNode withHistory(String issue);

    abstract List<ProjectValue> labels();

    @Override
    public final Set<IssueField> fields() {
        return EnumSet.allOf(IssueField.class);
    }

    /** {@code /myself} comes first: with an expired token, a search succeeds and finds nothing. */
    @Override
    protected final TrackerAccess fetchAccess() {
        String account = text(client.get(api + "/myself").body().path(accountMember()));
        JsonNode project = project(api + "/project/" + url.project());
        serviceProject = text(project.path("projectTypeKey")).equals("service_desk");
        issueType = text(project.at("/issueTypes/0/id"));
        String rights = api + "/mypermissions?permissions=EDIT_ISSUES&projectKey=" + url.project();
        return new TrackerAccess(
                account,
                ifAllowed(() -> client.get(rights).body())
                        .map(answer -> answer.at("/permissions/EDIT_ISSUES/havePermission")
                                .asBoolean(true))
                        .orElse(true));
    }

    @Override
    protected final List<ProjectValue> fetchValues(IssueField field) {
        access();
        if (field == IssueField.LABELS) {
            return labels();
        }
        boolean priority = field == IssueField.PRIORITY;
        List<JsonNode> values =
                client.items(client.get(api + (priority ? "/priority" : "/project/" + url.project() + "/components"))
                        .body());
        String byDefault = priority ? defaultPriority(values) : "";
        return values.stream()
                .filter(value -> !value.path("archived").asBoolean(false))
                .map(value -> new ProjectValue(
                        text(value.path("name")),
                        text(value.path("description")),
                        text(value.path("name")).equals(byDefault),
                        null))
                .toList();
    }

    /** A moved issue answers under its new key. */
    @Override
    protected final Optional<IssueDetails> fetchIssue(String issue) {
        JsonNode json = withHistory(issue);
        if (!text(json.path("key")).equals(issue)) {
            return Optional.empty();
        }
        List<IssueEvent> history = json.at("/changelog/histories")
                .valueStream()
                .flatMap(entry -> JiraChanges.in(entry).stream()
                        .map(change ->
                                new IssueEvent(change, account(entry), client.toOurClock(time(entry.path("created"))))))
                .sorted(Comparator.comparing(IssueEvent::at))
                .toList();
        List<IssueComment> comments = comments(issue).stream()
                .map(comment ->
                        new IssueComment(id(comment.path("id")), account(comment), textOf(comment.path("body"))))
                .toList();
        return Optional.of(new IssueDetails(issue(json), history, comments));
    }

    /** The answer has no body, so the issue is read again. */
    @Override
    protected final Set<IssueValue> change(String issue, List<IssueWrite> writes) {
        client.write("PUT", route(issue), JiraChanges.request(writes));
        try {
            return issue(client.get(route(issue) + "?fields=" + STATE_FIELDS).body())
                    .values();
        } catch (TrackerException e) {
            throw new TrackerException(FailureKind.UNKNOWN, 0, e.reason());
        }
    }

    /** The service desk's own route makes an internal comment or none. The usual one would show it to the customer. */
    @Override
    protected final boolean comment(String issue, @Nullable String id, String text) {
        if (serviceProject && id == null) {
            String route = "/rest/servicedeskapi/request/" + issue + "/comment";
            return client.write("POST", route, Map.of("body", wikiText(text), "public", false))
                    .has("id");
        }
        Map<String, Object> internal = Map.of("key", "sd.public.comment", "value", Map.of("internal", true));
        Map<String, Object> body = serviceProject
                ? Map.of("body", richText(text), "properties", List.of(internal))
                : Map.of("body", richText(text));
        return client.write(id == null ? "POST" : "PUT", route(issue) + "/comment" + (id == null ? "" : "/" + id), body)
                .has("id");
    }

    final String route(String issue) {
        return api + "/issue/" + issue;
    }

    /** An unquoted number is in milliseconds. A quoted time would be in whole minutes, in the account's zone. */
    final String searchQuery(@Nullable Instant since) {
        String jql = "project = \"" + url.project() + "\""
                + (since == null ? "" : " AND updated >= " + since.toEpochMilli())
                + " ORDER BY updated ASC, key ASC";
        return "jql=" + encoded(jql) + "&fields=" + ALL_FIELDS + "&maxResults=100";
    }

    final IssuePage page(JsonNode found, @Nullable String next) {
        return new IssuePage(
                client.items(found.path("issues")).stream()
                        .map(issue -> new ListedIssue(
                                id(issue.path("key")),
                                time(issue.at("/fields/updated")),
                                () -> unlessGone(() -> recordOf(issue))))
                        .toList(),
                true,
                next);
    }

    /** The items of a list that is paged by {@code startAt}. The route ends with its query. */
    final List<JsonNode> paged(String route, String member) {
        List<JsonNode> items = new ArrayList<>();
        while (true) {
            JsonNode page = client.get(route + "&startAt=" + items.size()).body();
            boolean grew = items.addAll(client.items(page.path(member)));
            if (!grew
                    || page.path("isLast")
                            .asBoolean(items.size() >= page.path("total").asInt(0))) {
                return items;
            }
        }
    }

    /** The form for a new issue knows the project's own default. */
    private String defaultPriority(List<JsonNode> priorities) {
        String form =
                api + "/issue/createmeta/" + url.project() + "/issuetypes/" + encoded(issueType) + "?maxResults=200";
        Stream<JsonNode> ofProject = ifAllowed(() -> client.get(form).body()).stream()
                .flatMap(answer -> answer.findParents("fieldId").stream())
                .filter(field -> text(field.path("fieldId")).equals("priority"))
                .map(field -> field.path("defaultValue"));
        return Stream.concat(
                        ofProject,
                        priorities.stream().filter(it -> it.path("isDefault").asBoolean(false)))
                .map(priority -> text(priority.path("name")))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(USUAL_PRIORITY);
    }

    private List<JsonNode> comments(String issue) {
        return paged(route(issue) + "/comment?expand=properties&maxResults=100", "comments");
    }

    private String account(JsonNode authored) {
        return text(authored.path("author").path(accountMember()));
    }

    private TrackerIssue issue(JsonNode issue) {
        return new TrackerIssue(
                url.toString(),
                id(issue.path("key")),
                text(issue.at("/fields/status/statusCategory/key")).equals("done"),
                JiraChanges.valuesIn(issue.path("fields")));
    }

    private SourceRecord recordOf(JsonNode json) {
        TrackerIssue issue = issue(json);
        JsonNode fields = json.path("fields");
        List<RecordField> parts = new ArrayList<>(List.of(
                new RecordField("key", issue.id()),
                new RecordField("permalink", url.site() + "/browse/" + issue.id()),
                field("summary", fields.path("summary")),
                new RecordField("description", textOf(fields.path("description"))),
                new RecordField("environment", textOf(fields.path("environment")))));
        fields.path("versions").forEach(version -> parts.add(field("versions", version.path("name"))));
        TrackerFacts facts = new TrackerFacts(
                text(fields.at("/status/name")),
                issue.closed(),
                fields.path("security").isObject(),
                time(fields.path("created")),
                text(json.path("id")));
        return sourceRecord(issue, facts, time(fields.path("updated")), parts)
                .withComments(commentsOf(issue.id(), fields.path("comment")).stream()
                        .map(comment -> new SourceComment(textOf(comment.path("body")), kindOf(comment)))
                        .toList());
    }

    /** A search gives only the first comments, and on Data Center not whether they are internal. */
    private List<JsonNode> commentsOf(String issue, JsonNode listed) {
        List<JsonNode> given = listed.path("comments").valueStream().toList();
        boolean whole = given.size() == listed.path("total").asInt(-1)
                && (!serviceProject || given.stream().allMatch(comment -> comment.has("jsdPublic")));
        return whole ? given : comments(issue);
    }

    private static CommentKind kindOf(JsonNode comment) {
        if (comment.path("visibility").isObject()
                || !comment.path("jsdPublic").asBoolean(true)
                || comment.path("properties").findValues("internal").stream().anyMatch(it -> it.asBoolean(false))) {
            return CommentKind.INTERNAL;
        }
        return text(comment.at("/author/accountType")).equals("app") ? CommentKind.BOT : CommentKind.PERSON;
    }
}
