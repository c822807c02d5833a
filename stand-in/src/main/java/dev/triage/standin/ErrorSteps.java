package dev.triage.standin;

import dev.triage.standin.StandInResponse.Delivery;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** The steps that end in an error status, in the API's own words where they are known. */
final class ErrorSteps {
    private static final String INVALID = "invalid_request_error";
    private static final String LIMITED = "rate_limit_error";

    private ErrorSteps() {}

    static Optional<StandInResponse> of(String step) {
        return Optional.ofNullable(
                switch (step) {
                    case "400" -> invalid("This request cannot be served");
                    case "toolong" -> invalid("prompt is too long: 1033140 tokens > 1000000 maximum");
                    case "credit" -> invalid("Your credit balance is too low to access the Anthropic API.");
                    case "limit" -> invalid("You have reached your specified API usage limits.");
                    case "401" -> error(401, "authentication_error", "invalid x-api-key");
                    case "402" -> error(402, "billing_error", "The payment failed");
                    case "403" -> error(403, "permission_error", "The key lacks this permission");
                    case "404" -> error(404, "not_found_error", "model: no such model");
                    case "413" -> error(413, "request_too_large", "The request is too large");
                    case "429" -> throttled(1);
                    case "ramp" -> coded(throttled(1), "ramp_limit_exceeded");
                    case "cap" ->
                        coded(
                                error(429, LIMITED, "You have reached your API usage limits."),
                                "enforced_spend_limit_reached");
                    case "contract" ->
                        coded(error(429, LIMITED, "The contract is used up"), "contract_spend_limit_reached");
                    case "daylong" -> throttled(86_400);
                    case "503now" -> retryAfter(error(503, "api_error", "Restarting"), "0");
                    case "503never" -> retryAfter(error(503, "api_error", "Restarting"), "1798900000000");
                    case "gatewaybudget" ->
                        error(400, "None", "Budget has been exceeded! Current cost: 9, Max budget: 5");
                    case "teambudget" -> error(429, "None", "Team qa has crossed budget: 5");
                    case "inputtoolong" -> invalid("Input is too long for requested model.");
                    case "402in200" -> {
                        ObjectNode body = StandInResponse.JSON.createObjectNode();
                        body.putObject("error").put("code", 402).put("message", "Insufficient credits");
                        yield new StandInResponse(200, body, Map.of(), Delivery.WHOLE);
                    }
                    case "500" -> error(500, "api_error", "Internal server error");
                    case "504" -> error(504, "timeout_error", "The request took too long");
                    case "529" -> error(529, "overloaded_error", "Overloaded");
                    default -> null;
                });
    }

    static StandInResponse invalid(String message) {
        return error(400, INVALID, message);
    }

    static StandInResponse throttled(long seconds) {
        return retryAfter(error(429, LIMITED, "Too many requests"), Long.toString(seconds));
    }

    private static StandInResponse retryAfter(StandInResponse response, String seconds) {
        return new StandInResponse(response.status(), response.body(), Map.of("retry-after", seconds), Delivery.WHOLE);
    }

    static StandInResponse error(int status, String type, String message) {
        ObjectNode body = StandInResponse.JSON.createObjectNode().put("type", "error");
        body.putObject("error").put("type", type).put("message", message);
        return new StandInResponse(status, body, Map.of(), Delivery.WHOLE);
    }

    private static StandInResponse coded(StandInResponse response, String code) {
        response.body().withObject("/error/details").put("error_code", code);
        return response;
    }
}
