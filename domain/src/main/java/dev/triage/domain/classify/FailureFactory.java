package dev.triage.domain.classify;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse.AgentResult;
import dev.triage.domain.Resolved.Failure;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The failures that both wires share. */
final class FailureFactory {
    private static final int REASON_LENGTH = 300;
    private static final Pattern BREAKS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Set<String> ORDINARY_STOPS = Set.of("end_turn", "tool_use", "stop_sequence");

    private FailureFactory() {}

    /** Keeps the reason to one short line. Nothing is lost by that: the errors are kept whole. */
    static Failure of(FailureKind kind, String reason, List<String> errors) {
        String line = BREAKS.matcher(reason).replaceAll(" ").strip();
        if (line.codePointCount(0, line.length()) > REASON_LENGTH) {
            line = line.substring(0, line.offsetByCodePoints(0, REASON_LENGTH)) + "...";
        }
        return new Failure(kind, line, errors);
    }

    /** The model stopped without finishing. Its text is never used, even if it parses. */
    static Failure ofStop(String stopReason, List<String> errors) {
        return switch (stopReason) {
            case "max_tokens" -> of(FailureKind.TRUNCATED, "the answer was cut off at the token cap", errors);
            case "refusal" -> of(FailureKind.REFUSED, "the model declined to answer", errors);
            case "schema_enforcement_failed" ->
                of(FailureKind.NO_OUTPUT, "the service could not hold the answer to the schema", errors);
            case "model_context_window_exceeded" ->
                of(FailureKind.TOO_LARGE, "the report and its answer overflow the context window", errors);
            default -> of(FailureKind.UNKNOWN, "unknown stop reason '" + stopReason + "'", errors);
        };
    }

    /** What the stop reason of an agent's last message says, unless it is one that any turn can end with. */
    static Optional<Failure> ofOddStop(AgentResult result) {
        return Optional.ofNullable(result.stopReason())
                .filter(stopReason -> !ORDINARY_STOPS.contains(stopReason))
                .map(stopReason -> ofStop(stopReason, result.errors()));
    }

    static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
