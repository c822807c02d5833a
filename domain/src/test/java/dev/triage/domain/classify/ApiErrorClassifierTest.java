package dev.triage.domain.classify;

import static dev.triage.domain.classify.Verdicts.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.domain.FailureKind;
import dev.triage.domain.RawResponse.ApiError;
import dev.triage.domain.Resolved.Failure;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiErrorsTest {
    @ParameterizedTest
    @CsvSource({
        "301, SETUP",
        "308, SETUP",
        "400, REJECTED",
        "401, AUTH",
        "402, BILLING",
        "403, REJECTED",
        "404, SETUP",
        "405, SETUP",
        "407, SETUP",
        "408, UNAVAILABLE",
        "409, UNAVAILABLE",
        "413, TOO_LARGE",
        "422, REJECTED",
        "429, RATE_LIMITED",
        "499, UNKNOWN",
        "500, UNAVAILABLE",
        "529, UNAVAILABLE"
    })
    void withNoOtherEvidenceTheStatusDecides(int status, FailureKind kind) {
        assertThat(failure(new ApiError(status, Set.of(), "Oh")))
                .isEqualTo(new Failure(kind, "HTTP " + status + ": Oh", List.of("Oh")));
    }

    @ParameterizedTest
    @CsvSource({
        "400, billing_error, BILLING",
        "429, enforced_spend_limit_reached, BILLING",
        "429, contract_spend_limit_reached, BILLING",
        "400, organization_on_hold, BILLING",
        "429, ramp_limit_exceeded, RATE_LIMITED",
        "400, request_body_timeout, UNAVAILABLE",
        "400, model_not_found, SETUP",
        "400, request_too_large, TOO_LARGE",
        "400, request_json_values_limit_exceeded, TOO_LARGE",
        "529, invalid_request_error, UNAVAILABLE"
    })
    void aCodeThatSaysMoreOutranksTheStatus(int status, String code, FailureKind kind) {
        assertThat(failure(new ApiError(status, Set.of(code, "novel"), "Oh")).kind())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "Your credit balance is too low to access the API., BILLING",
        "You have reached your specified workspace API usage limits., BILLING",
        "output_config.format.schema: maxItems is not supported, SETUP",
        "Schema is too complex., SETUP",
        "tools.0.custom.input_schema.properties: Property keys should match pattern, SETUP",
        "anthropic-workspace-id is required when authenticating with an identity-linked API key, AUTH",
        "The compiled grammar is too large, SETUP",
        "Prompt is too long: 1033140 tokens, TOO_LARGE"
    })
    void onlyTheTextTellsSomeBadRequestsApart(String message, FailureKind kind) {
        assertThat(failure(new ApiError(400, Set.of("invalid_request_error"), message))
                        .kind())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "invalid_request_error, REJECTED",
        "authentication_error, AUTH",
        "permission_error, AUTH",
        "not_found_error, SETUP",
        "conflict_error, UNAVAILABLE",
        "rate_limit_error, RATE_LIMITED",
        "api_error, UNAVAILABLE",
        "timeout_error, UNAVAILABLE",
        "overloaded_error, UNAVAILABLE",
        "no_credential, AUTH",
        "prompt_too_long, TOO_LARGE",
        "max_output_tokens, TRUNCATED",
        "request_timeout, TIMEOUT",
        "connection_failed, UNAVAILABLE",
        "unexpected_response, UNAVAILABLE",
        "novel, UNKNOWN"
    })
    void withNoStatusTheCodeDecides(String code, FailureKind kind) {
        assertThat(failure(new ApiError(null, Set.of(code), "Oh"))).isEqualTo(new Failure(kind, "Oh", List.of("Oh")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "API Error: Connection dropped (ECONNRESET).",
                "API Error: Connection to the API was lost (ECONNRESET)."
            })
    void aConnectionThatBrokeIsNoResultAndNotAnOutage(String message) {
        assertThat(failure(new ApiError(null, Set.of("connection_failed"), message))
                        .kind())
                .isEqualTo(FailureKind.NO_RESULT);
    }

    @Property(seed = "1", tries = 300)
    void aFaultOfTheServiceNeverFailsAReportForGood(
            @ForAll @IntRange(min = 500, max = 999) int status, @ForAll String message) {
        assertThat(failure(new ApiError(status, Set.of(), message)).retryable()).isTrue();
    }
}
