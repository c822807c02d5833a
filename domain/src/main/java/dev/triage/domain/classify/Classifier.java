package dev.triage.domain.classify;

import dev.triage.domain.Ending;
import dev.triage.domain.Ending.AgentResult;
import dev.triage.domain.Ending.ApiError;
import dev.triage.domain.Ending.Message;
import dev.triage.domain.Ending.Silence;
import dev.triage.domain.Ending.Unusable;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.Validation;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Folds a reply into one {@link Resolved}. The verdict comes from the evidence, never from a subtype or status alone. */
public final class Classifier {
    private final Function<String, Validation> validator;

    public Classifier(Function<String, Validation> validator) {
        this.validator = validator;
    }

    public Resolved classify(Request request, Reply reply) {
        Resolved resolved = of(reply.ending());
        if (resolved instanceof Failure failure
                && failure.kind() == FailureKind.TRUNCATED
                && request.maxTokens() >= Request.LAST_TOKEN_CAP) {
            String reason = "the answer does not fit in " + request.maxTokens() + " tokens, the largest cap";
            return new Failure(FailureKind.TOO_LARGE, reason, failure.errors());
        }
        return resolved;
    }

    private Resolved of(Ending ending) {
        if (ending instanceof Message message) {
            return ofMessage(message);
        }
        if (ending instanceof AgentResult result) {
            return result.subtype().equals("success") ? ofAgentSuccess(result) : AgentErrors.classify(result);
        }
        if (ending instanceof ApiError error) {
            return ApiErrors.classify(error, List.of());
        }
        if (ending instanceof Silence silence) {
            return ofSilence(silence);
        }
        String detail = ((Unusable) ending).detail();
        return Failures.of(FailureKind.SETUP, detail, List.of(detail));
    }

    private Resolved ofMessage(Message message) {
        if (message.stopReason().equals("end_turn")) {
            return ofOutput(message.rawOutput(), message.details());
        }
        return Failures.ofStop(message.stopReason(), message.details());
    }

    private Resolved ofAgentSuccess(AgentResult result) {
        ApiError error = result.apiError();
        if (error == null) {
            Optional<Failure> stopped = Failures.ofOddStop(result);
            return stopped.isPresent() ? stopped.get() : ofOutput(result.structuredOutput(), result.errors());
        }
        Failure failure = ApiErrors.classify(error, result.errors());
        return "refusal".equals(result.stopReason()) ? Failures.ofStop("refusal", failure.errors()) : failure;
    }

    private Resolved ofOutput(@Nullable String output, List<String> errors) {
        if (output == null) {
            return Failures.of(FailureKind.NO_OUTPUT, "the model finished without a structured output", errors);
        }
        Validation validation = validator.apply(output);
        if (validation instanceof Validation.Valid valid) {
            return new Resolved.Ok(valid.ticket());
        }
        if (validation instanceof Validation.Invalid invalid) {
            String reason = "the value fails validation: " + String.join("; ", invalid.messages());
            return Failures.of(FailureKind.INVALID_OUTPUT, reason, Failures.concat(errors, invalid.messages()));
        }
        return Failures.of(FailureKind.NO_OUTPUT, "the model wrote something other than JSON", errors);
    }

    private static Failure ofSilence(Silence silence) {
        FailureKind kind = switch (silence.cause()) {
            case UNREACHABLE -> FailureKind.UNAVAILABLE;
            case CUT_OFF -> FailureKind.NO_RESULT;
            case TIMED_OUT -> FailureKind.TIMEOUT;
            case EXPIRED -> FailureKind.EXPIRED;
            case INTERRUPTED -> FailureKind.INTERRUPTED;
        };
        return Failures.of(kind, silence.detail(), List.of(silence.detail()));
    }
}
