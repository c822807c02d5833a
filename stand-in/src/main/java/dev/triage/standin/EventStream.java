package dev.triage.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ObjectNode;

/** A message as server-sent events. */
final class EventStream {
    private final List<ObjectNode> events = new ArrayList<>();

    private EventStream() {}

    /** @param cut leaves off in the first block */
    static String of(ObjectNode message, boolean cut) {
        EventStream stream = new EventStream();
        ObjectNode opening = message.deepCopy().putNull("stop_reason").putNull("stop_details");
        opening.putArray("content");
        stream.add("message_start").set("message", opening);
        for (int index = 0; index < message.get("content").size(); index++) {
            stream.addBlock(
                    index, (ObjectNode) message.get("content").get(index).deepCopy());
        }
        stream.add("message_delta")
                .set("usage", message.get("usage"))
                .set("delta", message.deepCopy().retain("stop_reason", "stop_details", "stop_sequence"));
        stream.add("message_stop");
        return stream.events.stream()
                .limit(cut ? 2 : Long.MAX_VALUE)
                .map(event -> "event: " + event.get("type").asString() + "\ndata: " + event + "\n\n")
                .collect(Collectors.joining());
    }

    private void addBlock(int index, ObjectNode block) {
        add("content_block_start").put("index", index).set("content_block", block);
        ObjectNode delta = add("content_block_delta").put("index", index).putObject("delta");
        switch (block.get("type").asString()) {
            case "tool_use" ->
                delta.put("type", "input_json_delta")
                        .put(
                                "partial_json",
                                block.replace("input", block.objectNode()).toString());
            case "thinking" ->
                delta.put("type", "signature_delta").set("signature", block.replace("signature", block.stringNode("")));
            default -> delta.put("type", "text_delta").set("text", block.replace("text", block.stringNode("")));
        }
        add("content_block_stop").put("index", index);
    }

    private ObjectNode add(String type) {
        ObjectNode event = StandInResponse.JSON.createObjectNode().put("type", type);
        events.add(event);
        return event;
    }
}
