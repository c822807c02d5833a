package dev.triage.app.job.simulation;

import dev.triage.domain.RawResponse;
import dev.triage.domain.RawResponse.ApiError;
import dev.triage.domain.RawResponse.Message;
import dev.triage.domain.RawResponse.NoResponse;
import java.util.List;
import java.util.Set;

/** What the simulated API can do with a call. */
enum ApiBehavior {
    VALID,
    INVALID,
    PROSE,
    TRUNCATED,
    REFUSAL,
    NEW_STOP,
    CUT,
    HANG,
    OVERLOADED,
    THROTTLED,
    BAD_REQUEST,
    TOO_LARGE,
    BAD_KEY,
    NO_CREDIT,
    SPEND_CAP;

    /** Those that a report can bring on itself, and those that hit every call. */
    static final List<ApiBehavior> OF_A_REPORT = List.of(
            INVALID, PROSE, TRUNCATED, REFUSAL, NEW_STOP, CUT, HANG, OVERLOADED, THROTTLED, BAD_REQUEST, TOO_LARGE);

    static final List<ApiBehavior> OF_THE_SERVICE =
            List.of(CUT, HANG, OVERLOADED, OVERLOADED, THROTTLED, BAD_REQUEST, BAD_KEY, NO_CREDIT, SPEND_CAP);

    RawResponse response(String validValue) {
        return switch (this) {
            case VALID -> new Message("end_turn", validValue, List.of());
            case INVALID -> new Message("end_turn", "{\"summary\":\"\"}", List.of());
            case PROSE -> new Message("end_turn", "Sorry.", List.of());
            case TRUNCATED -> new Message("max_tokens", validValue, List.of());
            case REFUSAL -> new Message("refusal", validValue, List.of());
            case NEW_STOP -> new Message("from_the_future", validValue, List.of());
            case CUT -> new NoResponse(NoResponse.Reason.CUT_OFF, "cut");
            case HANG -> new NoResponse(NoResponse.Reason.TIMED_OUT, "no answer");
            case OVERLOADED -> new ApiError(529, Set.of(), "Overloaded");
            case THROTTLED -> new ApiError(429, Set.of(), "Too many requests");
            case BAD_REQUEST -> new ApiError(400, Set.of(), "Cannot be served");
            case TOO_LARGE -> new ApiError(413, Set.of(), "Too large");
            case BAD_KEY -> new ApiError(401, Set.of(), "invalid x-api-key");
            case NO_CREDIT -> new ApiError(400, Set.of(), "Your credit balance is too low");
            case SPEND_CAP -> new ApiError(429, Set.of("enforced_spend_limit_reached"), "Cap");
        };
    }
}
