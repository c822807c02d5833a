package dev.triage.domain;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a call ended, in the terms of the wire that it came over. */
public sealed interface RawResponse {

    /** The Agent SDK's subtype or the API's stop reason, for the audit. */
    default @Nullable String subtype() {
        return null;
    }

    /** What the model wrote, valid or not, for the audit. */
    default @Nullable String rawOutput() {
        return null;
    }

    /**
     * The Messages API answered.
     *
     * @param rawOutput the input of its tool call, or else its text blocks, joined
     * @param details what the API said about the stop, such as a refusal's category
     * @param toolOffered the request asked for the value as a tool call, since structured outputs are refused
     */
    record Message(String stopReason, @Nullable String rawOutput, List<String> details, boolean toolOffered)
            implements RawResponse {
        public Message(String stopReason, @Nullable String rawOutput, List<String> details) {
            this(stopReason, rawOutput, details, false);
        }

        @Override
        public String subtype() {
            return stopReason;
        }
    }

    /**
     * The Agent SDK's {@code result} line.
     *
     * @param structuredOutput as JSON text
     * @param text the {@code result} field or, without one, the last value that the model offered
     * @param apiError present when the subtype is {@code success} and {@code is_error} is set
     */
    record AgentResult(
            String subtype,
            @Nullable String stopReason,
            @Nullable String terminalReason,
            @Nullable String structuredOutput,
            @Nullable String text,
            List<String> errors,
            @Nullable ApiError apiError)
            implements RawResponse {
        @Override
        public @Nullable String rawOutput() {
            return structuredOutput != null ? structuredOutput : text;
        }
    }

    /**
     * The API, or the executable on its behalf, refused the request.
     *
     * @param status absent for an item of a batch, and where no request was answered
     * @param codes every machine-readable name that came with it: the error's type, its code, the executable's own
     */
    record ApiError(@Nullable Integer status, Set<String> codes, String message) implements RawResponse {}

    /** No result came. */
    record NoResponse(Reason reason, String detail) implements RawResponse {
        public enum Reason {
            /** No connection, or something other than the API answered. */
            UNREACHABLE,
            /** The connection, stream or process ended early. */
            CUT_OFF,
            TIMED_OUT,
            /** An item of a batch expired or was cancelled. */
            EXPIRED,
            /** We stopped waiting. */
            INTERRUPTED
        }
    }

    /** The backend cannot serve any report as it is set up: its executable refused or dropped the schema, say. */
    record Unusable(String detail) implements RawResponse {}
}
