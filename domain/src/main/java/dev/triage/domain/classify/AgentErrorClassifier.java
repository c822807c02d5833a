package dev.triage.domain.classify;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse.AgentResult;
import dev.triage.domain.Resolved.Failure;
import java.util.List;

/** The Agent SDK's subtypes other than {@code success}. Each is a failure, whatever output came with it. */
final class AgentErrorClassifier {
    private AgentErrorClassifier() {}

    static Failure classify(AgentResult result) {
        List<String> errors = result.errors();
        return switch (result.subtype()) {
            case "error_max_structured_output_retries" -> ofRetriesUsedUp(result);
            case "error_max_turns" ->
                FailureFactory.of(FailureKind.LIMIT_REACHED, "the Agent SDK's turn limit was reached", errors);
            case "error_max_budget_usd" ->
                FailureFactory.of(FailureKind.LIMIT_REACHED, "the Agent SDK's spend limit was reached", errors);
            case "error_during_execution" -> ofExecutionError(result);
            default -> unknown(result);
        };
    }

    /** One subtype, two causes. A mismatch is ruled out first, since its message can quote the model's own words. */
    private static Failure ofRetriesUsedUp(AgentResult result) {
        List<String> errors = result.errors();
        if (errors.stream().anyMatch(error -> error.startsWith("Failed to provide valid"))) {
            return FailureFactory.of(
                    FailureKind.SCHEMA_MISMATCH, "no answer fitted the schema, despite re-prompts", errors);
        }
        if (errors.stream().anyMatch(error -> error.contains("retracted by a model fallback"))) {
            return FailureFactory.of(FailureKind.RETRACTED, "a model fallback withdrew a finished answer", errors);
        }
        return unknown(result);
    }

    private static Failure ofExecutionError(AgentResult result) {
        String terminalReason = result.terminalReason();
        if (terminalReason != null && terminalReason.startsWith("aborted")) {
            return FailureFactory.of(FailureKind.INTERRUPTED, "the call was interrupted", result.errors());
        }
        return FailureFactory.ofOddStop(result).orElseGet(() -> unknown(result));
    }

    private static Failure unknown(AgentResult result) {
        String reason = "unexplained " + result.subtype() + " " + String.join("; ", result.errors());
        return FailureFactory.of(FailureKind.UNKNOWN, reason, result.errors());
    }
}
