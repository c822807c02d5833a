package dev.triage.sdk.agent;

import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.RawResponse.NoResponse.Reason;
import dev.triage.domain.Reply;
import dev.triage.sdk.BackendSettings;
import dev.triage.sdk.ReplyLimit;
import dev.triage.sdk.StrictJson;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The protocol with one {@code claude} process: {@code initialize} once, then a report and {@code /clear} in turn. */
final class AgentSession {
    private static final long INTERRUPT_GRACE = Duration.ofSeconds(2).toNanos();

    private final ChildProcess child;
    private final BackendSettings settings;
    private final int maxTokens;
    private boolean initialized;
    private boolean reusable;

    AgentSession(ChildProcess child, BackendSettings settings, JsonNode schema, int maxTokens) {
        this.child = child;
        this.settings = settings;
        this.maxTokens = maxTokens;
        control(Map.of(
                "subtype",
                "initialize",
                "jsonSchema",
                schema,
                "systemPrompt",
                List.of(settings.task().instructions())));
    }

    ChildProcess child() {
        return child;
    }

    int maxTokens() {
        return maxTokens;
    }

    /** Whether the last turn ended in good order, and {@code /clear} was sent after it. */
    boolean reusable() {
        return reusable;
    }

    /** Waits until the process has started or, after a report, until it has shown that it forgot that report. */
    void awaitReady(long deadline) throws IOException, TimeoutException, InterruptedException {
        if (!initialized) {
            JsonNode response = next(Set.of("control_response"), deadline).path("response");
            if (!"success".equals(StrictJson.text(response, "subtype"))) {
                throw new IOException(
                        "it refused to initialize: " + response.path("error").asString(""));
            }
            initialized = true;
        } else if (reusable) {
            boolean reset = "conversation_reset"
                    .equals(StrictJson.text(next(Set.of("conversation_reset", "result"), deadline), "type"));
            if (!reset || !"clear".equals(StrictJson.text(next(Set.of("result"), deadline), "local_command"))) {
                throw new IOException("it did not clear its conversation");
            }
        }
        reusable = false;
        if (!child.isAlive()) {
            throw new IOException("it ended while idle");
        }
    }

    Reply ask(String prompt, long deadline) throws InterruptedException {
        TurnReader turn = new TurnReader();
        String id = say(prompt, true);
        try {
            try {
                return finish(turn, id, deadline);
            } catch (TimeoutException late) {
                control(Map.of("subtype", "interrupt"));
                Reply last = finish(turn, id, System.nanoTime() + INTERRUPT_GRACE);
                // A result that crossed the interrupt was paid for, so it counts.
                return last.usage() != null ? last : turn.endedBy(settings.timedOut(maxTokens));
            }
        } catch (TimeoutException e) {
            return turn.endedBy(settings.timedOut(maxTokens));
        } catch (ChildProcess.LineTooLong e) {
            return turn.endedBy(ReplyLimit.exceeded(ReplyLimit.bytesFor(maxTokens)));
        } catch (IOException e) {
            return turn.endedBy(new NoResponse(Reason.CUT_OFF, "the claude process gave no result: " + e.getMessage()));
        }
    }

    private Reply finish(TurnReader turn, String id, long deadline)
            throws IOException, TimeoutException, InterruptedException {
        while (true) {
            JsonNode line = StrictJson.parse(child.read(deadline));
            Optional<Reply> reply = turn.read(line);
            if (reply.isEmpty()) {
                continue;
            }
            if (line.path("user_message_uuids").valueStream().anyMatch(answered -> !id.equals(answered.asString("")))) {
                throw new IOException("it answered another message");
            }
            reusable = !turn.tainted();
            if (reusable) {
                say("/clear", false);
            }
            return reply.get();
        }
    }

    /** Text that is not marked as composed by the client can run as a command, or pull in a file. */
    private String say(String text, boolean asData) {
        String id = UUID.randomUUID().toString();
        ObjectNode line = StrictJson.MAPPER
                .createObjectNode()
                .put("type", "user")
                .put("uuid", id)
                .putNull("parent_tool_use_id");
        line.putObject("message").put("role", "user").put("content", text);
        child.write(StrictJson.write(asData ? line.put("client_composed", true) : line));
        return id;
    }

    private void control(Map<String, Object> request) {
        child.write(StrictJson.write(Map.of(
                "type", "control_request", "request_id", UUID.randomUUID().toString(), "request", request)));
    }

    private JsonNode next(Set<String> types, long deadline) throws IOException, TimeoutException, InterruptedException {
        while (true) {
            JsonNode line = StrictJson.parse(child.read(deadline));
            if (types.contains(line.path("type").asString(""))) {
                return line;
            }
        }
    }
}
