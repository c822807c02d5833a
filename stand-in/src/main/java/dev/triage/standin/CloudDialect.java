package dev.triage.standin;

import com.sun.net.httpserver.Headers;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** How a cloud's paths, logins and errors differ from the Claude API's, by its documentation and its users' reports. */
enum CloudDialect {
    BEDROCK("/model/(?:\\w+\\.)?anthropic\\.([^/]+)/invoke", "x-amzn-requestid"),
    VERTEX("/v1/projects/[^/]+/locations/[^/]+/publishers/anthropic/models/([^/]+):rawPredict", "request-id"),
    FOUNDRY("/anthropic/v1/messages()", "apim-request-id");

    private static final Map<Integer, String> AWS_NAMES = Map.of(
            400, "ValidationException",
            401, "UnrecognizedClientException",
            403, "AccessDeniedException",
            404, "ResourceNotFoundException",
            429, "ThrottlingException");
    private static final Map<Integer, String> GOOGLE_NAMES =
            Map.of(401, "UNAUTHENTICATED", 403, "PERMISSION_DENIED", 404, "NOT_FOUND", 429, "RESOURCE_EXHAUSTED");
    private static final Map<Integer, String> AZURE_NAMES =
            Map.of(401, "401", 403, "PermissionDenied", 404, "DeploymentNotFound", 429, "RateLimitReached");

    final String requestIdHeader;
    private final Pattern path;

    CloudDialect(String path, String requestIdHeader) {
        this.path = Pattern.compile(path);
        this.requestIdHeader = requestIdHeader;
    }

    static Optional<CloudDialect> at(String path) {
        return Stream.of(values())
                .filter(cloud -> cloud.path.matcher(path).matches())
                .findAny();
    }

    /** Moves the model and the version back to where the Claude API has them. */
    void translate(String requestPath, ObjectNode request, Headers headers) {
        Matcher model = path.matcher(requestPath);
        if (this != FOUNDRY && model.matches()) {
            headers.remove("anthropic-version");
            if (!request.has("model") && request.has("anthropic_version")) {
                headers.set(
                        "anthropic-version", request.get("anthropic_version").asString());
            }
            request.put("model", model.group(1));
        }
    }

    StandInResponse reshape(StandInResponse response) {
        int status = response.status();
        if (status == 200 || response.body().path("error").has("details")) {
            return response;
        }
        String message = response.body().at("/error/message").asString();
        ObjectNode body = StandInResponse.JSON.createObjectNode();
        Map<String, String> headers = new HashMap<>(response.headers());
        if (this == BEDROCK) {
            body.put("message", message);
            headers.put(
                    "x-amzn-errortype",
                    AWS_NAMES.getOrDefault(status, "InternalServerException") + ":http://internal.example/");
            status = status == 401 ? 403 : status;
        } else if (this == VERTEX && GOOGLE_NAMES.containsKey(status)) {
            body.putObject("error").put("code", status).put("message", message).put("status", GOOGLE_NAMES.get(status));
        } else if (this == FOUNDRY && AZURE_NAMES.containsKey(status)) {
            body.putObject("error").put("code", AZURE_NAMES.get(status)).put("message", message);
        } else {
            return response;
        }
        return new StandInResponse(status, body, headers, response.delivery());
    }
}
