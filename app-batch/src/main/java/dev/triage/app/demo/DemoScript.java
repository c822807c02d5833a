package dev.triage.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.triage.domain.Request;
import dev.triage.domain.intake.SourceRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The demo's reports, and for each the Agent SDK streams of its first and later calls. */
final class DemoScript {
    private final JsonNode streamsByTitle = JsonMapper.shared().readTree(resource("streams.json"));
    private final Map<String, Integer> calls = new ConcurrentHashMap<>();

    static List<SourceRecord> reports() {
        return resource("reports.jsonl")
                .lines()
                .map(line -> SourceRecord.of(
                        JsonMapper.shared().readerForMapOf(String.class).<Map<String, String>>readValue(line)))
                .toList();
    }

    /** The last stream repeats. */
    String streamFor(Request request) {
        JsonNode streams = streamsByTitle.required(request.report().title());
        int call = calls.merge(request.report().title(), 1, Integer::sum);
        return streams.get(Math.min(call, streams.size()) - 1)
                .valueStream()
                .map(JsonNode::toString)
                .collect(Collectors.joining("\n"));
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(DemoScript.class.getResourceAsStream("/demo/" + name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
