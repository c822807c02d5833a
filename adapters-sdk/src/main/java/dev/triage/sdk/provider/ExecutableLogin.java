package dev.triage.sdk.provider;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The variables with which the {@code claude} executable reaches an account. It gets no other provider's. */
public final class ExecutableLogin {
    private final Account account;
    private final Map<String, String> variables = new HashMap<>();
    private final Map<String, String> headers;

    private ExecutableLogin(Account account, Map<String, String> environment) {
        this.account = account;
        this.headers = CustomHeaders.of(account.provider(), environment);
    }

    public static Map<String, String> variables(Account account, Map<String, String> environment) {
        ExecutableLogin login = new ExecutableLogin(account, environment);
        switch (account.provider()) {
            case ANTHROPIC -> login.anthropic();
            case BEDROCK -> login.bedrock();
            case VERTEX -> login.vertex();
            case FOUNDRY -> login.foundry();
        }
        if (!login.headers.isEmpty()) {
            login.variables.put(
                    CustomHeaders.VARIABLE,
                    login.headers.entrySet().stream()
                            .map(header -> header.getKey() + ": " + header.getValue())
                            .collect(Collectors.joining("\n")));
        }
        return login.variables;
    }

    private void anthropic() {
        String baseUrl = account.baseUrl();
        if (baseUrl == null) {
            String name = account.variable(Account.API_KEY).isPresent() ? Account.API_KEY : Account.AUTH_TOKEN;
            variables.put(name, account.bearerToken().orElseThrow());
            return;
        }
        variables.put(Account.BASE_URL, baseUrl);
        // The executable insists on a key, even where a custom header is the login.
        variables.put(Account.API_KEY, account.gatewayKey().orElse("none"));
        account.bearerToken().ifPresent(token -> headers.putIfAbsent("Authorization", "Bearer " + token));
    }

    private void bedrock() {
        useCloud("AWS_", "ANTHROPIC_BEDROCK_");
        nameFile("AWS_CONFIG_FILE", ".aws/config");
        nameFile("AWS_SHARED_CREDENTIALS_FILE", ".aws/credentials");
        if (account.variable("AWS_ACCESS_KEY_ID").isEmpty()) {
            account.cloudGatewayToken().ifPresent(token -> variables.putIfAbsent("AWS_BEARER_TOKEN_BEDROCK", token));
        }
    }

    private void vertex() {
        useCloud("GOOGLE_", "GCE_METADATA_");
        nameFile("GOOGLE_APPLICATION_CREDENTIALS", ".config/gcloud/application_default_credentials.json");
        variables.put("CLOUD_ML_REGION", account.hostLabel("CLOUD_ML_REGION").orElse("global"));
        variables.put("ANTHROPIC_VERTEX_PROJECT_ID", CloudVariables.vertexProject(account));
        Optional.ofNullable(account.baseUrl())
                .ifPresent(url -> variables.put("ANTHROPIC_VERTEX_BASE_URL", url.replaceFirst("(/v1)?/?$", "/v1")));
        CloudVariables.vertexToken(account).ifPresent(token -> {
            variables.put("CLAUDE_CODE_SKIP_VERTEX_AUTH", "1");
            headers.putIfAbsent("Authorization", "Bearer " + token);
        });
    }

    private void foundry() {
        useCloud("AZURE_", "IDENTITY_", "ANTHROPIC_FOUNDRY_API_KEY", "ANTHROPIC_FOUNDRY_AUTH_TOKEN");
        variables.put("ANTHROPIC_FOUNDRY_BASE_URL", CloudVariables.foundryUrl(account));
        if (account.variable("ANTHROPIC_FOUNDRY_API_KEY")
                .or(() -> account.variable("AZURE_CLIENT_ID"))
                .isEmpty()) {
            account.cloudGatewayToken()
                    .ifPresent(token -> variables.putIfAbsent("ANTHROPIC_FOUNDRY_AUTH_TOKEN", token));
        }
    }

    private void useCloud(String... prefixes) {
        variables.put("CLAUDE_CODE_USE_" + account.provider(), "1");
        account.environment().keySet().stream()
                .filter(name -> Stream.of(prefixes).anyMatch(name::startsWith))
                .forEach(name -> account.variable(name).ifPresent(value -> variables.put(name, value)));
    }

    /** The executable has a home and a working folder of its own, so it needs the whole path. */
    private void nameFile(String variable, String inHome) {
        account.variable(variable)
                .map(Path::of)
                .or(() -> account.variable("HOME")
                        .map(home -> Path.of(home, inHome))
                        .filter(Files::isRegularFile))
                .ifPresent(file -> variables.put(variable, file.toAbsolutePath().toString()));
    }
}
