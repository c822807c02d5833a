package dev.triage.sdk.provider;

import com.anthropic.backends.Backend;
import com.anthropic.vertex.backends.VertexBackend;
import com.google.auth.oauth2.AccessToken;
import com.google.auth.oauth2.GoogleCredentials;
import dev.triage.domain.InvalidInput;
import java.io.IOException;
import java.util.Optional;

/** Google's Vertex AI. */
final class VertexLogin {
    private VertexLogin() {}

    static Backend backend(Account account) {
        VertexBackend.Builder backend = VertexBackend.builder()
                .region(account.hostLabel("CLOUD_ML_REGION").orElse("global"))
                .project(CloudVariables.vertexProject(account))
                .googleCredentials(credentials(account));
        Optional.ofNullable(account.baseUrl()).ifPresent(url -> backend.baseUrl(url.replaceFirst("/v1/?$", "")));
        return backend.build();
    }

    private static GoogleCredentials credentials(Account account) {
        Optional<String> token = CloudVariables.vertexToken(account);
        if (token.isPresent()) {
            return GoogleCredentials.create(new AccessToken(token.get(), null));
        }
        try {
            return GoogleCredentials.getApplicationDefault()
                    .createScoped("https://www.googleapis.com/auth/cloud-platform");
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInput(
                    "Vertex needs Google's application default credentials: "
                            + account.scrub(String.valueOf(e.getMessage())),
                    e);
        }
    }
}
