package dev.triage.sdk.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.anthropic.client.okhttp.OkHttpClient;
import com.anthropic.core.RequestOptions;
import com.anthropic.core.http.Headers;
import com.anthropic.core.http.HttpClient;
import com.anthropic.core.http.HttpMethod;
import com.anthropic.core.http.HttpRequest;
import com.anthropic.core.http.HttpResponse;
import com.anthropic.errors.AnthropicIoException;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Microsoft Entra's tokens for an application, which logs in with its secret or as a Kubernetes service account. */
final class EntraTokens implements Supplier<String> {
    private static final String SECRET = "AZURE_CLIENT_SECRET";
    private static final String TOKEN_FILE = "AZURE_FEDERATED_TOKEN_FILE";

    private final Account account;
    private final String authority;
    private final String tenant;
    private final String client;
    private String token = "";
    private Instant renewAt = Instant.MIN;

    private EntraTokens(Account account, String tenant, String client) {
        this.account = account;
        this.authority = account.variable("AZURE_AUTHORITY_HOST").orElse("https://login.microsoftonline.com");
        this.tenant = tenant;
        this.client = client;
        Account.requirePlainHttpUrl("AZURE_AUTHORITY_HOST", authority);
    }

    static Optional<Supplier<String>> of(Account account) {
        return account.variable(SECRET)
                .or(() -> account.variable(TOKEN_FILE))
                .flatMap(proof -> account.variable("AZURE_TENANT_ID"))
                .flatMap(tenant ->
                        account.variable("AZURE_CLIENT_ID").map(client -> new EntraTokens(account, tenant, client)));
    }

    /** A token is renewed halfway through its life, so that none expires on the way. */
    @Override
    public synchronized String get() {
        if (!Instant.now().isBefore(renewAt)) {
            JsonNode issued = fetch();
            token = issued.path("access_token").asString("");
            renewAt = Instant.now().plusSeconds(issued.path("expires_in").asLong(0) / 2);
        }
        return token;
    }

    private JsonNode fetch() {
        OkHttpClient.Builder builder = OkHttpClient.builder()
                .backend(ProviderBackend.withoutLogin(authority))
                .timeout(Duration.ofSeconds(30));
        Headers.Builder headers = Headers.builder();
        ProxySettings.apply(account.environment(), URI.create(authority), builder, headers);
        HttpRequest request = HttpRequest.builder()
                .method(HttpMethod.POST)
                .baseUrl(authority)
                .addPathSegments(tenant, "oauth2", "v2.0", "token")
                .putAllHeaders(headers.build())
                .body(new SingleUseBody("application/x-www-form-urlencoded", List.of(form().getBytes(UTF_8))))
                .build();
        try (HttpClient http = builder.build();
                HttpResponse response = http.execute(
                        request, RequestOptions.builder().followRedirects(false).build())) {
            if (response.statusCode() >= 500 || response.statusCode() == 429) {
                throw new IOException("HTTP " + response.statusCode());
            }
            JsonNode answer = JsonMapper.shared().readTree(response.body().readNBytes(1 << 16));
            if (!answer.path("access_token").isString()) {
                throw new IllegalStateException("Microsoft Entra refused the login: "
                        + answer.path("error_description").asString("HTTP " + response.statusCode()));
            }
            return answer;
        } catch (IOException e) {
            throw new AnthropicIoException("Microsoft Entra did not answer: " + e.getMessage(), e);
        }
    }

    private String form() {
        String proof = account.variable(SECRET)
                .map(secret -> "client_secret=" + URLEncoder.encode(secret, UTF_8))
                .orElseGet(() -> "client_assertion_type=urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
                        + "&client_assertion=" + URLEncoder.encode(serviceAccountToken(), UTF_8));
        return "grant_type=client_credentials&scope=https://ai.azure.com/.default&client_id="
                + URLEncoder.encode(client, UTF_8) + "&" + proof;
    }

    /** Read each time, since Kubernetes replaces it. */
    private String serviceAccountToken() {
        Path file = Path.of(account.variable(TOKEN_FILE).orElseThrow());
        try {
            String assertion = Files.readString(file).strip();
            account.keepSecret(assertion);
            return assertion;
        } catch (IOException e) {
            throw new IllegalStateException(TOKEN_FILE + " names " + file + ", which cannot be read", e);
        }
    }
}
