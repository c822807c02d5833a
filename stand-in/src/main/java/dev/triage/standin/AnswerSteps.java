package dev.triage.standin;

import java.util.Locale;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps that end in a message. {@code dup_KEY} calls the report a duplicate of that key. */
final class AnswerSteps {
    private final JsonNode request;
    private final String ref;
    private final long number;
    private final ObjectNode message = StandInResponse.JSON.createObjectNode();

    AnswerSteps(JsonNode request, String ref, long number) {
        this.request = request;
        this.ref = ref;
        this.number = number;
        message.put("id", "msg_" + number).put("type", "message").put("role", "assistant");
        message.set("model", request.path("model")).putNull("stop_sequence").putArray("content");
    }

    ObjectNode message(String step) {
        if (step.startsWith("dup_")) {
            return answer(((ObjectNode) good()).put("duplicate_of", step.substring("dup_".length())));
        }
        return switch (step) {
            case "ok", "slow", "cut", "usonly", "negative" -> answer(good());
            case "sonnet" -> answer(good()).put("model", "claude-sonnet-5-5");
            case "fenced" -> say("Here is the ticket:\n```json\n" + good() + "\n```", "end_turn");
            case "split" -> {
                say(good().toString().substring(0, 20), "end_turn");
                say(good().toString().substring(20), "end_turn");
                yield say("", "end_turn");
            }
            case "twovalues" -> say(good() + " or " + good(), "end_turn");
            case "huge" -> answer(sample(text -> "word ".repeat(700_000), choice -> choice));
            case "blank" -> answer(sample(text -> "", choice -> choice));
            case "filler" -> answer(sample(text -> "test", choice -> choice));
            case "bademail" -> answer(sample(text -> text.replace('@', ' '), choice -> choice));
            case "markup" -> answer(sample(text -> "=1+1 <script>alert(1)</script> \u001b[2J" + ref, choice -> choice));
            case "upper" -> answer(sample(text -> text, choice -> choice.toUpperCase(Locale.ROOT)));
            case "wrapped" -> answer(StandInResponse.JSON.createObjectNode().set("output", good()));
            case "prose" -> say("This does not look like a bug to me.", "end_turn");
            case "empty" -> stop("end_turn");
            case "unenforced" -> stop("schema_enforcement_failed");
            case "truncated" ->
                say(good().toString().substring(0, good().toString().length() / 2), "max_tokens");
            case "cutvalid" -> say(good().toString(), "max_tokens");
            case "newstop" -> say(good().toString(), "a_reason_from_the_future");
            case "refusal" -> refuse(message);
            case "retract" -> refuse(answer(good()));
            default -> throw new IllegalArgumentException("no such step: " + step);
        };
    }

    private JsonNode good() {
        return sample(text -> text, choice -> choice);
    }

    private JsonNode sample(UnaryOperator<String> texts, UnaryOperator<String> choices) {
        JsonNode schema =
                request.has("tools") ? request.at("/tools/0/input_schema") : request.at("/output_config/format/schema");
        return new SampleValues(ref, texts, choices).of(schema, "value");
    }

    /** The {@code claude} executable offers a tool for the value, where a direct call asks for text. */
    private ObjectNode answer(JsonNode value) {
        if (request.has("tools")) {
            block("tool_use")
                    .put("id", "toolu_" + number)
                    .set("name", request.at("/tools/0/name"))
                    .set("input", value);
            return stop("tool_use");
        }
        block("thinking").put("thinking", "").put("signature", "c2lnbmVk");
        return say(value.toString(), "end_turn");
    }

    private ObjectNode say(String text, String stopReason) {
        block("text").put("text", text);
        return stop(stopReason);
    }

    private static ObjectNode refuse(ObjectNode message) {
        message.putObject("stop_details")
                .put("type", "refusal")
                .put("category", "cyber")
                .putNull("explanation");
        return message.put("stop_reason", "refusal");
    }

    private ObjectNode stop(String reason) {
        return message.put("stop_reason", reason);
    }

    private ObjectNode block(String type) {
        return message.withArrayProperty("content").addObject().put("type", type);
    }
}
