package dev.triage.domain.classify;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse.ApiError;
import dev.triage.domain.Resolved.Failure;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Errors of the API. Codes and texts come before the status: no credit is a 400, and a spend cap is a 429. */
final class ApiErrorClassifier {
    private record Sign(FailureKind kind, List<String> codes, List<String> phrases) {
        boolean shownBy(ApiError error) {
            String message = error.message().toLowerCase(Locale.ROOT);
            return codes.stream().anyMatch(error.codes()::contains)
                    || phrases.stream().anyMatch(message::contains);
        }
    }

    private static final List<Sign> SIGNS = List.of(
            // Vertex forbids the feature by policy, which is no fault of the credentials.
            new Sign(FailureKind.REJECTED, List.of(), List.of(":structured_outputs")),
            new Sign(
                    FailureKind.BILLING,
                    List.of(
                            "billing_error",
                            "enforced_spend_limit_reached",
                            "contract_spend_limit_reached",
                            "organization_on_hold",
                            "budget_exceeded"),
                    List.of(
                            "credit balance is too low",
                            "api usage limits",
                            "budget has been exceeded",
                            "crossed budget",
                            "exceededbudget",
                            "billing to be enabled",
                            "invalid_payment_instrument")),
            new Sign(
                    FailureKind.AUTH,
                    List.of(
                            "no_credential",
                            "cloud_credential_error",
                            "AccessDeniedException",
                            "UnrecognizedClientException",
                            "ExpiredTokenException",
                            "InvalidSignatureException",
                            "PERMISSION_DENIED",
                            "PermissionDenied"),
                    List.of("anthropic-workspace-id", "security token included in the request")),
            new Sign(FailureKind.RATE_LIMITED, List.of("ServiceQuotaExceededException"), List.of()),
            new Sign(
                    FailureKind.SETUP,
                    List.of("model_not_found"),
                    List.of(
                            "output_config.format.schema",
                            ".input_schema",
                            "schema is too complex",
                            "compiled grammar is too large")),
            new Sign(
                    FailureKind.TOO_LARGE,
                    List.of(
                            "prompt_too_long",
                            "request_too_large",
                            "request_json_values_limit_exceeded",
                            "reply_too_large"),
                    List.of("prompt is too long", "input is too long", "contextwindowexceedederror")),
            new Sign(FailureKind.TRUNCATED, List.of("max_output_tokens"), List.of()),
            // The executable has one code for a connection that broke and for one that it never had.
            new Sign(
                    FailureKind.NO_RESULT,
                    List.of(),
                    List.of("api error: connection dropped", "api error: connection to the api was lost")),
            new Sign(FailureKind.TIMEOUT, List.of("request_timeout"), List.of()),
            new Sign(
                    FailureKind.UNAVAILABLE,
                    List.of("connection_failed", "unexpected_response", "request_body_timeout"),
                    List.of()));

    /** For errors that come with a type and no status, as in a batch. */
    private static final Map<String, Integer> STATUS_OF_TYPE = Map.of(
            "invalid_request_error", 400,
            "authentication_error", 401,
            "permission_error", 403,
            "not_found_error", 404,
            "conflict_error", 409,
            "rate_limit_error", 429,
            "api_error", 500,
            "timeout_error", 504,
            "overloaded_error", 529);

    private ApiErrorClassifier() {}

    static Failure classify(ApiError error, List<String> otherErrors) {
        FailureKind kind = SIGNS.stream()
                .filter(sign -> sign.shownBy(error))
                .map(Sign::kind)
                .findFirst()
                .or(() -> statusOf(error)
                        .map(status -> blockedOnTheWay(status, error) ? FailureKind.REJECTED : ofStatus(status)))
                .orElse(FailureKind.UNKNOWN);
        String reason = error.status() == null ? error.message() : "HTTP " + error.status() + ": " + error.message();
        return FailureFactory.of(kind, reason, FailureFactory.concat(otherErrors, List.of(error.message())));
    }

    /** A firewall may refuse one report for what it quotes. The probe tells that from a key that may do nothing. */
    private static boolean blockedOnTheWay(int status, ApiError error) {
        return status == 403 && error.codes().stream().noneMatch(STATUS_OF_TYPE::containsKey);
    }

    private static Optional<Integer> statusOf(ApiError error) {
        return Optional.ofNullable(error.status())
                .or(() -> error.codes().stream()
                        .flatMap(code -> Stream.ofNullable(STATUS_OF_TYPE.get(code)))
                        .min(Comparator.naturalOrder()));
    }

    private static FailureKind ofStatus(int status) {
        return switch (status) {
            case 400, 422 -> FailureKind.REJECTED;
            case 401, 403 -> FailureKind.AUTH;
            case 402 -> FailureKind.BILLING;
            // A wrong address, or a proxy that wants a login.
            case 301, 302, 303, 307, 308, 404, 405, 407 -> FailureKind.SETUP;
            // Bedrock's 424 is an error of the model.
            case 408, 409, 424 -> FailureKind.UNAVAILABLE;
            case 413 -> FailureKind.TOO_LARGE;
            case 429 -> FailureKind.RATE_LIMITED;
            default -> status >= 500 ? FailureKind.UNAVAILABLE : FailureKind.UNKNOWN;
        };
    }
}
