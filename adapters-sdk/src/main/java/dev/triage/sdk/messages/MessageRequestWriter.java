package dev.triage.sdk.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.sdk.StrictJson;
import dev.triage.sdk.schema.BackendSchemas;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/** Writes the body of a Messages request. All that a task's requests share is written once. */
public final class MessageRequestWriter {
    /** In bytes. The API caches no prefix under 512 tokens, and ignores the mark on a shorter one. */
    private static final int SHORTEST_CACHEABLE = 1_024;
    /** These have structured outputs, but answer any effort with a 400. */
    private static final Pattern WITHOUT_EFFORT = Pattern.compile("(haiku|sonnet)-4[-.]5");

    private static final String TOOL = "record_ticket";

    /** How a request asks for its value, in the order in which they are tried. */
    enum OutputMode {
        STRUCTURED,
        TOOL_CALL,
        /** For a gateway that takes no {@code output_config} at all. */
        TOOL_CALL_WITHOUT_EFFORT
    }

    private final String sharedFields;

    public MessageRequestWriter(Task task, String model) {
        this(task, model, OutputMode.STRUCTURED);
    }

    MessageRequestWriter(Task task, String model, OutputMode mode) {
        ObjectNode body = StrictJson.MAPPER.createObjectNode().put("model", model);
        // The newer models answer a forced tool choice with a 400, so the call is asked for in words.
        String instructions = mode == OutputMode.STRUCTURED
                ? task.instructions()
                : task.instructions() + "\nAnswer only by calling " + TOOL + ", once.";
        if (!instructions.isBlank()) {
            ObjectNode system =
                    body.putArray("system").addObject().put("type", "text").put("text", instructions);
            if ((instructions + task.schema()).getBytes(UTF_8).length >= SHORTEST_CACHEABLE) {
                system.putObject("cache_control").put("type", "ephemeral");
            }
        }
        if (mode != OutputMode.TOOL_CALL_WITHOUT_EFFORT
                && !WITHOUT_EFFORT.matcher(model).find()) {
            body.withObjectProperty("output_config").put("effort", "low");
        }
        if (mode == OutputMode.STRUCTURED) {
            body.withObjectProperty("output_config")
                    .putObject("format")
                    .put("type", "json_schema")
                    .set("schema", BackendSchemas.forMessages(task.schema()));
        } else {
            body.putArray("tools")
                    .addObject()
                    .put("name", TOOL)
                    .put("description", "Records the answer for the report.")
                    .set("input_schema", BackendSchemas.forAgent(task.schema()));
        }
        String json = StrictJson.write(body);
        sharedFields = json.substring(1, json.length() - 1);
    }

    /** A JSON object in UTF-8. The encoding replaces half a surrogate pair, which the API would refuse. */
    public byte[] of(Request request) {
        return ("{" + sharedFields + ",\"max_tokens\":" + request.maxTokens()
                        + ",\"messages\":[{\"role\":\"user\",\"content\":" + StrictJson.write(request.prompt()) + "}]}")
                .getBytes(UTF_8);
    }
}
