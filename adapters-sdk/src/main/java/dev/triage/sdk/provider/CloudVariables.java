package dev.triage.sdk.provider;

import dev.triage.domain.InvalidInput;
import java.util.Optional;

/** What the HTTP client and the executable both read of a cloud's variables. It loads no cloud's classes. */
final class CloudVariables {
    private CloudVariables() {}

    static String vertexProject(Account account) {
        return account.variable("ANTHROPIC_VERTEX_PROJECT_ID")
                .or(() -> account.variable("GOOGLE_CLOUD_PROJECT"))
                .orElseThrow(() -> new InvalidInput("Vertex needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID."));
    }

    /** Empty if Google's application default credentials are to be used. */
    static Optional<String> vertexToken(Account account) {
        return account.credential("CLOUDSDK_AUTH_ACCESS_TOKEN")
                .or(() -> account.cloudGatewayToken()
                        .filter(token -> account.variable("GOOGLE_APPLICATION_CREDENTIALS")
                                .isEmpty()));
    }

    static String foundryUrl(Account account) {
        return Optional.ofNullable(account.baseUrl())
                .or(() -> account.hostLabel("ANTHROPIC_FOUNDRY_RESOURCE")
                        .map(name -> "https://" + name + ".services.ai.azure.com"))
                .orElseThrow(() ->
                        new InvalidInput("Foundry needs ANTHROPIC_FOUNDRY_RESOURCE or ANTHROPIC_FOUNDRY_BASE_URL."))
                .replaceFirst("(/anthropic)?/?$", "/anthropic");
    }
}
