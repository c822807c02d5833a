package dev.triage.standin;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** One Message Batch. Its requests are answered, and billed, when it is created. */
final class StandInMessageBatch {
    final String id;
    final List<ObjectNode> lines = new ArrayList<>();
    boolean ended;
    boolean cancelled;
    boolean archived;

    private final Instant createdAt;

    StandInMessageBatch(String id, Instant createdAt) {
        this.id = id;
        this.createdAt = createdAt;
    }

    void add(String customId, StandInResponse response) {
        ObjectNode line = StandInResponse.JSON.createObjectNode().put("custom_id", customId);
        ObjectNode result = line.putObject("result");
        if (response.delivery() == StandInResponse.Delivery.NEVER) {
            result.put("type", "expired");
        } else if (response.status() != 200) {
            result.put("type", "errored").set("error", response.body());
        } else if (response.delivery() == StandInResponse.Delivery.CUT) {
            result.put("type", "missing");
        } else {
            result.put("type", "succeeded").set("message", response.body());
        }
        lines.add(line);
    }

    /** The first half had finished. */
    void cancel() {
        if (!ended) {
            lines.subList(lines.size() / 2, lines.size())
                    .forEach(line -> line.putObject("result").put("type", "canceled"));
            cancelled = true;
            ended = true;
        }
    }

    /** Last first, since the API promises no order. */
    List<String> results() {
        List<String> results = lines.stream()
                .filter(line -> !line.at("/result/type").asString().equals("missing"))
                .map(line -> line + "\n")
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(results);
        return results;
    }

    ObjectNode view() {
        ObjectNode view = StandInResponse.JSON
                .createObjectNode()
                .put("id", id)
                .put("type", "message_batch")
                .put("processing_status", ended ? "ended" : "in_progress")
                .put("created_at", createdAt.toString())
                .put("ended_at", ended ? createdAt.plusMillis(5).toString() : null)
                .put("archived_at", archived ? Instant.now().toString() : null);
        view.putObject("request_counts")
                .put("processing", ended ? 0 : lines.size())
                .put("succeeded", ended ? lines.size() : 0);
        return view;
    }
}
