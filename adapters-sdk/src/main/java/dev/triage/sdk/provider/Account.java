package dev.triage.sdk.provider;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import dev.triage.domain.Remedy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A provider, with the address and the credentials that the environment gives for it. It reads no file and makes no call. */
public final class Account {
    public static final String API_KEY = "ANTHROPIC_API_KEY";
    public static final String AUTH_TOKEN = "ANTHROPIC_AUTH_TOKEN";
    public static final String BASE_URL = "ANTHROPIC_BASE_URL";

    private static final List<String> SECRET_VARIABLES = List.of(
            API_KEY,
            AUTH_TOKEN,
            "AWS_BEARER_TOKEN_BEDROCK",
            "AWS_SECRET_ACCESS_KEY",
            "AWS_SESSION_TOKEN",
            "CLOUDSDK_AUTH_ACCESS_TOKEN",
            "ANTHROPIC_FOUNDRY_API_KEY",
            "ANTHROPIC_FOUNDRY_AUTH_TOKEN",
            "AZURE_CLIENT_SECRET");

    /** A shorter key is a placeholder such as {@code test}, and hiding it would garble ordinary words. */
    private static final int SHORTEST_SECRET = 8;

    private final Provider provider;
    private final Map<String, String> environment;
    private final @Nullable String baseUrl;
    private final Set<String> secrets = ConcurrentHashMap.newKeySet();

    /** Throws {@link InvalidInput} if a credential or the address cannot be used; the message quotes neither. */
    public Account(Provider provider, Map<String, String> environment) {
        this.provider = provider;
        this.environment = Map.copyOf(environment);
        String addressVariable = provider == Provider.ANTHROPIC ? BASE_URL : "ANTHROPIC_" + provider + "_BASE_URL";
        baseUrl = variable(addressVariable).orElse(null);
        if (baseUrl != null) {
            requirePlainHttpUrl(addressVariable, baseUrl);
        }
        SECRET_VARIABLES.forEach(name -> variable(name).ifPresent(this::keepSecret));
        CustomHeaders.secretsIn(environment).forEach(this::keepSecret);
        if (provider == Provider.ANTHROPIC
                && credential(API_KEY).or(() -> credential(AUTH_TOKEN)).isEmpty()
                && (baseUrl == null || variable(CustomHeaders.VARIABLE).isEmpty())) {
            throw new InvalidInput(API_KEY + " is not set. Set it to your Claude API key.", Remedy.TRY_THE_DEMO);
        }
    }

    /** Whether the endpoint keeps calls within a region or geography, at a higher price. Needs no credential. */
    public static boolean isRegional(Provider provider, String model, Map<String, String> environment) {
        return switch (provider) {
            case BEDROCK -> model.contains("anthropic.") && !model.contains("global.anthropic.");
            case VERTEX ->
                !environment.getOrDefault("CLOUD_ML_REGION", "").strip().matches("(global)?");
            case ANTHROPIC, FOUNDRY -> false; // Here only a reply's usage says so.
        };
    }

    public boolean isRegional(String model) {
        return isRegional(provider, model, environment);
    }

    public Provider provider() {
        return provider;
    }

    /** Null for the provider's own address. */
    public @Nullable String baseUrl() {
        return baseUrl;
    }

    /** A variable's value without the white space around it, unless it is unset or blank. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** Hides the credentials in text that came from outside, since a gateway's error page can echo them. */
    public String scrub(String text) {
        for (String secret : secrets) {
            text = text.replace(secret, "[API key]");
        }
        return text;
    }

    /** For a credential that was fetched, too. */
    void keepSecret(String secret) {
        if (secret.length() >= SHORTEST_SECRET) {
            secrets.add(secret);
        }
    }

    Map<String, String> environment() {
        return environment;
    }

    /** A variable that goes into a header. */
    Optional<String> credential(String name) {
        Optional<String> value = variable(name);
        if (!value.orElse("").chars().allMatch(c -> c > ' ' && c <= '~')) {
            throw new InvalidInput(
                    name + " holds a space, a line break or another character that no key has. Copy the key again.");
        }
        return value;
    }

    /** For {@code Authorization}. With no gateway, the key wins over a token, as in the official SDK. */
    Optional<String> bearerToken() {
        return baseUrl == null
                ? credential(API_KEY).or(() -> credential(AUTH_TOKEN))
                : credential(AUTH_TOKEN).or(() -> credential(API_KEY));
    }

    /** For {@code x-api-key}, which some gateways want instead. */
    Optional<String> gatewayKey() {
        return baseUrl == null ? Optional.empty() : credential(API_KEY).or(() -> credential(AUTH_TOKEN));
    }

    /** The token of a gateway that stands in front of a cloud and holds the cloud's credentials itself. */
    Optional<String> cloudGatewayToken() {
        return baseUrl == null ? Optional.empty() : credential(AUTH_TOKEN);
    }

    @Override
    public String toString() {
        return provider.label() + (baseUrl == null ? "" : " at " + baseUrl);
    }

    static void requirePlainHttpUrl(String variable, String url) {
        if (!isPlainHttpUrl(url)) {
            throw new InvalidInput(variable + " must be an http or https address with no password or query,"
                    + " such as https://gateway.example.com. Unset it to call the service directly.");
        }
    }

    /** A variable that becomes part of a host's name. */
    Optional<String> hostLabel(String name) {
        Optional<String> label = variable(name);
        if (!label.orElse("").matches("[A-Za-z0-9-]*")) {
            throw new InvalidInput(name + " must be a plain name, of letters, digits and hyphens.");
        }
        return label;
    }

    private static boolean isPlainHttpUrl(String url) {
        try {
            URI uri = new URI(url);
            // The authority and not the host, which URI withholds for a container's name with an underscore.
            String authority = uri.getRawAuthority();
            return ("http".equalsIgnoreCase(uri.getScheme()) || "https".equalsIgnoreCase(uri.getScheme()))
                    && authority != null
                    && authority.matches("([\\w.-]+|\\[[\\p{XDigit}:.]+])(:[1-9]\\d{0,4})?")
                    && uri.getPort() <= 65_535
                    && uri.getRawQuery() == null
                    && uri.getRawFragment() == null;
        } catch (URISyntaxException e) {
            return false;
        }
    }
}
