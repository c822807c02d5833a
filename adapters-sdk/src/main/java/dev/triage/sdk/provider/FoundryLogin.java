package dev.triage.sdk.provider;

import com.anthropic.backends.Backend;
import com.anthropic.foundry.backends.FoundryBackend;
import dev.triage.domain.InvalidInput;
import java.util.Optional;
import java.util.function.Supplier;

/** Microsoft Foundry. */
final class FoundryLogin {
    private FoundryLogin() {}

    static Backend backend(Account account) {
        FoundryBackend.Builder backend = FoundryBackend.builder().baseUrl(CloudVariables.foundryUrl(account));
        Optional<String> key = account.credential("ANTHROPIC_FOUNDRY_API_KEY");
        if (key.isPresent()) {
            return backend.apiKey(key.get()).build();
        }
        return backend.bearerTokenSupplier(account.credential("ANTHROPIC_FOUNDRY_AUTH_TOKEN")
                        .map(FoundryLogin::fixed)
                        .or(() -> EntraTokens.of(account))
                        .or(() -> account.cloudGatewayToken().map(FoundryLogin::fixed))
                        .orElseThrow(() -> new InvalidInput(
                                "Foundry needs ANTHROPIC_FOUNDRY_API_KEY, or AZURE_TENANT_ID and AZURE_CLIENT_ID with"
                                        + " AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE.")))
                .build();
    }

    private static Supplier<String> fixed(String token) {
        return () -> token;
    }
}
