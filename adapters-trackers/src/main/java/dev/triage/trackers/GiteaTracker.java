package dev.triage.trackers;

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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gitea. It lists the newest issue first whatever it is asked, and removes a label by its id. */
final class GiteaTracker extends RepositoryTracker {
    private static final long ACTIONS_USER = -2;

    private final Map<String, String> labelIds = new HashMap<>();

    GiteaTracker(TrackerUrl url, Caller caller, ClientTiming timing) {
        super(
                url,
                new TrackerClient(
                        url.site() + "/api/v1",
                        Credential.bearer(caller, url, "GITEA_TOKEN"),
                        Map.of(),
                        WriteLimits.apart(Duration.ZERO),
                        timing));
    }

    @Override
    protected TrackerAccess fetchAccess() {
        String account = account(client.get("/user").body());
        return new TrackerAccess(
                account, repositoryDetails().at("/permissions/push").asBoolean(true));
    }

    @Override
    protected List<ProjectValue> fetchValues(IssueField field) {
        List<JsonNode> labels = new ArrayList<>(list(repository + "/labels"));
        String owner = url.project().substring(0, url.project().indexOf('/'));
        ifAllowed(() -> JsonMapper.shared().createArrayNode().addAll(list("/orgs/" + owner + "/labels")))
                .ifPresent(shared -> shared.forEach(labels::add));
        return labels.stream()
                .filter(label -> !label.path("is_archived").asBoolean(false))
                .map(label -> {
                    String name = text(label.path("name"));
                    boolean exclusive = label.path("exclusive").asBoolean(false) && name.contains("/");
                    String scope = exclusive ? name.substring(0, name.lastIndexOf('/')) : null;
                    return new ProjectValue(name, text(label.path("description")), false, scope);
                })
                .toList();
    }

    @Override
    protected Optional<IssueDetails> fetchIssue(String issue) {
        JsonNode json = client.get(issues + "/" + issue).body();
        json.path("labels").forEach(label -> labelIds.put(text(label.path("name")), id(label.path("id"))));
        return details(
                issue,
                json,
                list(issues + "/" + issue + "/timeline").stream()
                        .filter(event -> text(event.path("type")).equals("label"))
                        .map(event -> event(
                                IssueValue.label(text(event.at("/label/name"))),
                                text(event.path("body")).equals("1"),
                                account(event.path("user")),
                                event.path("created_at")))
                        .toList());
    }

    @Override
    protected Set<IssueValue> change(String issue, List<IssueWrite> writes) {
        String labels = issues + "/" + issue + "/labels";
        List<String> names = writes.stream().map(IssueWrite::detail).toList();
        if (writes.get(0).action().removes()) {
            client.write("DELETE", labels + "/" + labelIds.get(names.get(0)), null);
            return Set.of(); // The answer has no body, and a refusal is never silent.
        }
        return values(IssueField.LABELS, client.write("POST", labels, Map.of("labels", names)));
    }

    @Override
    String issuesQuery() {
        return "state=all&type=issues&limit=50";
    }

    @Override
    boolean listsInOrder() {
        return false;
    }

    /** These lists have no {@code Link} header, and a short page need not be the last. */
    @Override
    void scan(String path, String query, Predicate<JsonNode> reader) {
        List<JsonNode> previous = List.of();
        for (int page = 1; ; page++) {
            List<JsonNode> items = client.items(
                    client.get(path + "?limit=50&page=" + page + query).body());
            if (items.isEmpty() || items.equals(previous) || !items.stream().allMatch(reader)) {
                return;
            }
            previous = items;
        }
    }

    @Override
    List<JsonNode> comments(String issue) {
        return client.items(client.get(issues + "/" + issue + "/comments").body());
    }

    @Override
    boolean isBot(JsonNode user) {
        return user.path("id").asLong(0) == ACTIONS_USER;
    }
}
