package dev.triage.standin;

import dev.triage.standin.StandInResponse.Delivery;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Picks the step for a request from the markers in its report, and keeps the bill. */
final class ReplyScript {
    private static final Pattern REF = Pattern.compile("\\[\\[ref:([\\w-]+)]]");
    private static final Pattern STEPS = Pattern.compile("\\[\\[do:([\\w,]+)]]");
    private static final int OUTPUT_TOKENS = 100;

    final Map<String, Integer> calls = new ConcurrentHashMap<>();
    final AtomicLong answers = new AtomicLong();
    final AtomicLong inputTokens = new AtomicLong();
    final AtomicLong outputTokens = new AtomicLong();
    final AtomicLong mixedReports = new AtomicLong();

    volatile @Nullable String refusedField;

    private @Nullable String fault;
    private long faultFrom;

    synchronized void fault(@Nullable String step, long afterAnswers) {
        fault = step;
        faultFrom = afterAnswers;
    }

    StandInResponse respond(JsonNode request) {
        String refused = refusedField;
        if (refused != null && !request.at("/" + refused.replace('.', '/')).isMissingNode()) {
            return ErrorSteps.invalid(refused + ": Extra inputs are not permitted");
        }
        String prompt = request.path("messages").toString();
        return RequestRules.broken(request, prompt).map(ErrorSteps::invalid).orElseGet(() -> play(request, prompt));
    }

    private synchronized StandInResponse play(JsonNode request, String prompt) {
        List<String> refs = REF.matcher(prompt)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
        if (refs.size() > 1) {
            mixedReports.incrementAndGet();
        }
        String ref = refs.isEmpty() ? StandIn.UNMARKED : refs.get(refs.size() - 1);
        String step = step(prompt, calls.merge(ref, 1, Integer::sum));
        if (step.equals("hang") || step.equals("expire")) {
            return new StandInResponse(200, StandInResponse.JSON.createObjectNode(), Map.of(), Delivery.NEVER);
        }
        return ErrorSteps.of(step).orElseGet(() -> answer(request, ref, step, (prompt.length() + 3) / 4));
    }

    private String step(String prompt, int call) {
        if (fault != null && answers.get() >= faultFrom) {
            return fault;
        }
        Matcher script = STEPS.matcher(prompt);
        List<String> steps = List.of((script.find() ? script.group(1) : "ok").split(","));
        return steps.get(Math.min(call, steps.size()) - 1);
    }

    private StandInResponse answer(JsonNode request, String ref, String step, int promptTokens) {
        ObjectNode message = new AnswerSteps(request, ref, answers.incrementAndGet()).message(step);
        message.putObject("usage")
                .put("input_tokens", step.equals("negative") ? -promptTokens : promptTokens)
                .put("output_tokens", OUTPUT_TOKENS)
                .put("inference_geo", step.equals("usonly") ? "us" : "global");
        inputTokens.addAndGet(promptTokens);
        outputTokens.addAndGet(OUTPUT_TOKENS);
        Delivery delivery = switch (step) {
            case "slow" -> Delivery.SLOW;
            case "cut" -> Delivery.CUT;
            default -> Delivery.WHOLE;
        };
        return new StandInResponse(200, message, Map.of(), delivery);
    }
}
