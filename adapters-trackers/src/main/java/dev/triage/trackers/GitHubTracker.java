package dev.triage.trackers;

import static dev.triage.trackers.http.TrackerClient.encoded;

import dev.triage.domain.tracker.IssueDetails;
import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.IssueWrite;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import dev.triage.trackers.http.TrackerClient;
import dev.triage.trackers.http.WriteLimits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** GitHub and GitHub Enterprise Server. */
final class GitHubTracker extends RepositoryTracker {
    /** An app's token, such as that of Actions, may not ask whose it is. So all apps go by this name. */
    private static final String APP = "[bot]";

    private static final String HOSTED = "https://github.com";

    GitHubTracker(TrackerUrl url, Caller caller, ClientTiming timing) {
        super(
                url,
                new TrackerClient(
                        apiOf(url),
                        url.site().equals(HOSTED)
                                        || caller.variable("GH_ENTERPRISE_TOKEN")
                                                .isEmpty()
                                ? Credential.bearer(caller, url, "GH_TOKEN", "GITHUB_TOKEN")
                                : Credential.bearer(caller, url, "GH_ENTERPRISE_TOKEN"),
                        Map.of("Accept", "application/vnd.github+json", "X-GitHub-Api-Version", "2022-11-28"),
                        new WriteLimits(Duration.ofSeconds(1), 500),
                        timing));
    }

    static String apiOf(TrackerUrl url) {
        return url.site().equals(HOSTED) ? "https://api.github.com" : url.site() + "/api/v3";
    }

    @Override
    protected TrackerAccess fetchAccess() {
        String account =
                ifAllowed(() -> client.get("/user").body()).map(this::account).orElse(APP);
        JsonNode rights = repositoryDetails().path("permissions");
        return new TrackerAccess(
                account,
                account.equals(APP)
                        || rights.path("push").asBoolean(true)
                        || rights.path("triage").asBoolean(false));
    }

    @Override
    protected List<ProjectValue> fetchValues(IssueField field) {
        return list(repository + "/labels").stream()
                .filter(label -> !label.hasNonNull("archived_at"))
                .map(label -> new ProjectValue(text(label.path("name")), text(label.path("description")), false, null))
                .toList();
    }

    @Override
    protected Optional<IssueDetails> fetchIssue(String issue) {
        JsonNode json = client.get(issues + "/" + issue).body();
        return details(
                issue,
                json,
                list(issues + "/" + issue + "/events").stream()
                        .filter(event -> text(event.path("event")).matches("(un)?labeled"))
                        .map(event -> event(
                                IssueValue.label(text(event.at("/label/name"))),
                                text(event.path("event")).equals("labeled"),
                                account(event.path("actor")),
                                event.path("created_at")))
                        .toList());
    }

    @Override
    protected Set<IssueValue> change(String issue, List<IssueWrite> writes) {
        String labels = issues + "/" + issue + "/labels";
        List<String> names = writes.stream().map(IssueWrite::detail).toList();
        return values(
                IssueField.LABELS,
                writes.get(0).action().removes()
                        ? client.write("DELETE", labels + "/" + encoded(names.get(0)), null)
                        : client.write("POST", labels, Map.of("labels", names)));
    }

    @Override
    String issuesQuery() {
        return "state=all&sort=updated&direction=asc&per_page=100";
    }

    @Override
    boolean listsInOrder() {
        return true;
    }

    @Override
    void scan(String path, String query, Predicate<JsonNode> reader) {
        client.scan(path, "per_page=100" + query, reader);
    }

    @Override
    List<JsonNode> comments(String issue) {
        return list(issues + "/" + issue + "/comments");
    }

    @Override
    boolean isBot(JsonNode user) {
        return text(user.path("type")).equals("Bot");
    }

    @Override
    String account(JsonNode user) {
        return isBot(user) ? APP : super.account(user);
    }
}
