package dev.triage.domain.classify;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.AgentResult;
import dev.triage.domain.RawResponse.ApiError;
import dev.triage.domain.RawResponse.Message;
import dev.triage.domain.RawResponse.NoResponse;
import dev.triage.domain.RawResponse.Unusable;
import dev.triage.domain.Reply;
import dev.triage.domain.Request;
import dev.triage.domain.Resolved;
import dev.triage.domain.Resolved.Failure;
import dev.triage.domain.ValidationResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Folds a reply into one {@link Resolved}. The verdict comes from the evidence, never from a subtype or status alone. */
public final class Classifier {
    private final Function<String, ValidationResult> validator;

    public Classifier(Function<String, ValidationResult> validator) {
        this.validator = validator;
    }

    public Resolved classify(Request request, Reply reply) {
        Resolved resolved;
        try {
            resolved = of(reply.response());
        } catch (RuntimeException | StackOverflowError e) {
            // One odd answer must not take the others that were paid for with it.
            return FailureFactory.of(
                    FailureKind.UNKNOWN, "the answer could not be checked: " + e, List.of(e.toString()));
        }
        if (resolved instanceof Resolved.Ok ok) {
            return request.context()
                    .faultOf(ok.value())
                    .<Resolved>map(fault -> invalid(List.of(), List.of(fault)))
                    .orElse(resolved);
        }
        if (resolved instanceof Failure failure
                && failure.kind() == FailureKind.TRUNCATED
                && request.maxTokens() >= Request.LAST_TOKEN_CAP) {
            String reason = "the answer does not fit in " + request.maxTokens() + " tokens, the largest cap";
            return new Failure(FailureKind.TOO_LARGE, reason, failure.errors());
        }
        return resolved;
    }

    /** Whether the request was turned away with an error that names no cause that we know. */
    public static boolean isUnexplainedRejection(Reply reply) {
        return reply.response() instanceof ApiError error
                && ApiErrorClassifier.classify(error, List.of()).kind() == FailureKind.REJECTED;
    }

    private Resolved of(RawResponse ending) {
        if (ending instanceof Message message) {
            return ofMessage(message);
        }
        if (ending instanceof AgentResult result) {
            return result.subtype().equals("success") ? ofAgentSuccess(result) : AgentErrorClassifier.classify(result);
        }
        if (ending instanceof ApiError error) {
            return ApiErrorClassifier.classify(error, List.of());
        }
        if (ending instanceof NoResponse silence) {
            return ofNoResponse(silence);
        }
        String detail = ((Unusable) ending).detail();
        return FailureFactory.of(FailureKind.SETUP, detail, List.of(detail));
    }

    private Resolved ofMessage(Message message) {
        if (message.stopReason().equals("end_turn")
                || (message.toolOffered() && message.stopReason().equals("tool_use"))) {
            return ofOutput(message.rawOutput(), message.details());
        }
        return FailureFactory.ofStop(message.stopReason(), message.details());
    }

    private Resolved ofAgentSuccess(AgentResult result) {
        ApiError error = result.apiError();
        if (error == null) {
            Optional<Failure> stopped = FailureFactory.ofOddStop(result);
            return stopped.isPresent() ? stopped.get() : ofOutput(result.structuredOutput(), result.errors());
        }
        Failure failure = ApiErrorClassifier.classify(error, result.errors());
        return "refusal".equals(result.stopReason()) ? FailureFactory.ofStop("refusal", failure.errors()) : failure;
    }

    private Resolved ofOutput(@Nullable String output, List<String> errors) {
        if (output == null) {
            return FailureFactory.of(FailureKind.NO_OUTPUT, "the model finished without a structured output", errors);
        }
        ValidationResult validation = validate(output);
        if (validation instanceof ValidationResult.Valid valid) {
            return new Resolved.Ok(valid.ticket());
        }
        if (validation instanceof ValidationResult.Invalid invalid) {
            return invalid(errors, invalid.messages());
        }
        return FailureFactory.of(FailureKind.NO_OUTPUT, "the model wrote something other than JSON", errors);
    }

    /** Where nothing enforces the format, a model may wrap its value in words. Two values are no answer. */
    private ValidationResult validate(String output) {
        ValidationResult whole = validator.apply(output);
        if (!(whole instanceof ValidationResult.NotJson)) {
            return whole;
        }
        List<ValidationResult> embedded = EmbeddedObjects.in(output).stream()
                .map(validator)
                .filter(result -> !(result instanceof ValidationResult.NotJson))
                .limit(2)
                .toList();
        return embedded.size() == 1 ? embedded.get(0) : whole;
    }

    private static Failure invalid(List<String> errors, List<String> messages) {
        String reason = "the value fails validation: " + String.join("; ", messages);
        return FailureFactory.of(FailureKind.INVALID_OUTPUT, reason, FailureFactory.concat(errors, messages));
    }

    private static Failure ofNoResponse(NoResponse silence) {
        FailureKind kind = switch (silence.reason()) {
            case UNREACHABLE -> FailureKind.UNAVAILABLE;
            case CUT_OFF -> FailureKind.NO_RESULT;
            case TIMED_OUT -> FailureKind.TIMEOUT;
            case EXPIRED -> FailureKind.EXPIRED;
            case INTERRUPTED -> FailureKind.INTERRUPTED;
        };
        return FailureFactory.of(kind, silence.detail(), List.of(silence.detail()));
    }
}
