package dev.triage.trackers;

import static dev.triage.trackers.http.TrackerClient.encoded;

import dev.triage.domain.tracker.IssueField;
import dev.triage.domain.tracker.IssueValue;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Jira Data Center, whose texts are wiki markup. */
final class JiraDataCenterTracker extends JiraTracker {
    private final Map<String, Boolean> labelsInUse = new HashMap<>();

    JiraDataCenterTracker(TrackerUrl url, Credential credential, ClientTiming timing) {
        super(url, 2, credential, timing);
    }

    @Override
    public Markup markup() {
        return Markup.WIKI;
    }

    @Override
    public IssuePage changedSince(@Nullable Instant since, @Nullable String page) {
        int start = page == null ? 0 : Integer.parseInt(page);
        JsonNode found = client.get(api + "/search?" + searchQuery(since) + "&startAt=" + start)
                .body();
        int end = start + found.path("issues").size();
        return page(found, end > start && end < found.path("total").asInt(0) ? Integer.toString(end) : null);
    }

    /** There is no list of labels. One exists if some issue has it. */
    @Override
    public Optional<ProjectValue> find(IssueValue wanted) {
        if (wanted.field() != IssueField.LABELS) {
            return super.find(wanted);
        }
        return Optional.of(wanted.name())
                .filter(name -> name.matches("[^\\s\\p{Cc}\"\\\\]{1,255}"))
                .filter(name -> labelsInUse.computeIfAbsent(name, this::isInUse))
                .map(ProjectValue::named);
    }

    @Override
    List<ProjectValue> labels() {
        return List.of();
    }

    @Override
    String accountMember() {
        return "name";
    }

    @Override
    String textOf(JsonNode wiki) {
        return text(wiki);
    }

    @Override
    Object richText(String text) {
        return text;
    }

    @Override
    String wikiText(String text) {
        return text;
    }

    @Override
    JsonNode withHistory(String issue) {
        return client.get(route(issue) + "?expand=changelog&fields=" + STATE_FIELDS)
                .body();
    }

    private boolean isInUse(String label) {
        String search = api + "/search?maxResults=0&jql=" + encoded("labels = \"" + label + "\"");
        return client.get(search).body().path("total").asInt(0) > 0;
    }
}
