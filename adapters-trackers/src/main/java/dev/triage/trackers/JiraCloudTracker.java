package dev.triage.trackers;

import static dev.triage.trackers.http.TrackerClient.encoded;

import dev.triage.domain.tracker.JiraDocumentText;
import dev.triage.domain.tracker.Markup;
import dev.triage.domain.tracker.ProjectValue;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.trackers.http.ClientTiming;
import dev.triage.trackers.http.Credential;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Jira Cloud, whose texts are documents in the Atlassian Document Format. */
final class JiraCloudTracker extends JiraTracker {
    JiraCloudTracker(TrackerUrl url, Credential credential, ClientTiming timing) {
        super(url, 3, credential, timing);
    }

    @Override
    public Markup markup() {
        return Markup.PLAIN;
    }

    @Override
    public IssuePage changedSince(@Nullable Instant since, @Nullable String page) {
        JsonNode found = client.get(api + "/search/jql?" + searchQuery(since)
                        + (page == null ? "" : "&nextPageToken=" + encoded(page)))
                .body();
        String next = text(found.path("nextPageToken"));
        return page(found, next.isEmpty() ? null : next);
    }

    @Override
    String accountMember() {
        return "accountId";
    }

    @Override
    String textOf(JsonNode document) {
        return document.isObject()
                ? JiraDocumentText.text(JsonMapper.shared().convertValue(document, Map.class))
                : text(document);
    }

    /** Paragraphs of plain text, which can mention nobody. */
    @Override
    Object richText(String text) {
        List<?> paragraphs = Stream.of(text.split("\n{2,}"))
                .map(paragraph -> Map.of("type", "paragraph", "content", lines(paragraph)))
                .toList();
        return Map.of("type", "doc", "version", 1, "content", paragraphs);
    }

    @Override
    String wikiText(String text) {
        return Markup.WIKI.escaped(text);
    }

    @Override
    JsonNode withHistory(String issue) {
        if (!(client.get(route(issue) + "?fields=" + STATE_FIELDS).body() instanceof ObjectNode json)) {
            throw client.unexpected("no issue where one belongs");
        }
        json.putObject("changelog")
                .putArray("histories")
                .addAll(paged(route(issue) + "/changelog?maxResults=100", "values"));
        return json;
    }

    @Override
    List<ProjectValue> labels() {
        return paged(api + "/label?maxResults=1000", "values").stream()
                .map(label -> ProjectValue.named(text(label)))
                .toList();
    }

    private static List<Map<String, String>> lines(String paragraph) {
        List<Map<String, String>> nodes = new ArrayList<>();
        paragraph.lines().filter(line -> !line.isEmpty()).forEach(line -> {
            if (!nodes.isEmpty()) {
                nodes.add(Map.of("type", "hardBreak"));
            }
            nodes.add(Map.of("type", "text", "text", line));
        });
        return nodes;
    }
}
