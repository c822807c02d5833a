package dev.triage.sdk.provider;

import com.anthropic.backends.AnthropicBackend;
import com.anthropic.backends.Backend;
import com.anthropic.core.http.Headers;
import com.anthropic.core.http.HttpRequest;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The official SDK's backend for an account, which rewrites and signs each request. */
public final class ProviderBackend implements Backend {
    private final Account account;
    private final Backend official;

    /** Throws {@link InvalidInput} if the environment lacks something that the provider needs. */
    public ProviderBackend(Account account) {
        this.account = account;
        try {
            this.official = switch (account.provider()) {
                case ANTHROPIC -> withoutLogin(account.baseUrl());
                case BEDROCK -> BedrockLogin.backend(account);
                case VERTEX -> VertexLogin.backend(account);
                case FOUNDRY -> FoundryLogin.backend(account);
            };
        } catch (NoClassDefFoundError e) {
            throw new InvalidInput(
                    "Add com.anthropic:anthropic-java-" + account.provider().label()
                            + " to your program's dependencies.",
                    e);
        }
    }

    static Backend withoutLogin(@Nullable String baseUrl) {
        return AnthropicBackend.builder()
                .baseUrl(baseUrl)
                // Never used, and the default one is slow to make.
                .jsonMapper(new com.fasterxml.jackson.databind.json.JsonMapper())
                .build();
    }

    /** The headers that never change: on the Claude API and its gateways, the login too. */
    public Headers.Builder fixedHeaders(Map<String, String> environment) {
        Headers.Builder headers = Headers.builder()
                .put("anthropic-version", "2026-10-21")
                .put("Accept", "application/json")
                .put("User-Agent", "triage");
        if (account.provider() == Provider.ANTHROPIC) {
            account.bearerToken().ifPresent(token -> headers.put("Authorization", "Bearer " + token));
            account.gatewayKey().ifPresent(key -> headers.put("x-api-key", key));
        }
        CustomHeaders.of(account.provider(), environment).forEach(headers::replace);
        return headers;
    }

    @Override
    public String baseUrl() {
        return official.baseUrl();
    }

    @Override
    public HttpRequest prepareRequest(HttpRequest request) {
        return official.prepareRequest(request);
    }

    @Override
    public HttpRequest authorizeRequest(HttpRequest request) {
        if (account.provider() == Provider.ANTHROPIC) {
            return request;
        }
        HttpRequest signed;
        try {
            signed = official.authorizeRequest(request);
        } catch (RuntimeException e) {
            throw new CredentialFailure(e);
        }
        signed.headers().values("x-amz-security-token").forEach(account::keepSecret);
        signed.headers().values("Authorization").stream()
                .filter(value -> value.startsWith("Bearer "))
                .forEach(value -> account.keepSecret(value.substring("Bearer ".length())));
        // A cloud's backend writes the body anew, as one that may be sent twice.
        return signed.body()
                .map(body -> signed.toBuilder().body(SingleUseBody.copyOf(body)).build())
                .orElse(signed);
    }

    @Override
    public void close() {
        official.close();
    }
}
