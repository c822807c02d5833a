package dev.triage.sdk.provider;

import com.anthropic.client.okhttp.OkHttpClient;
import com.anthropic.core.http.Headers;
import dev.triage.domain.InvalidInput;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual proxy variables, which the JVM does not read by itself. */
public final class ProxySettings {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

    private static final String LOGIN = "Proxy-Authorization";

    private ProxySettings() {}

    public static void apply(
            Map<String, String> environment, URI target, OkHttpClient.Builder client, Headers.Builder headers) {
        String name = target.getScheme().toUpperCase(Locale.ROOT) + "_PROXY";
        String address = variable(environment, name);
        String host = target.getAuthority().replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT);
        if (address.isEmpty()
                || LOOPBACK.matcher(host).matches()
                || isExempt(host, variable(environment, "NO_PROXY"))) {
            return;
        }
        URI proxy = parse(address.contains("://") ? address : "http://" + address)
                .orElseThrow(
                        () -> new InvalidInput(
                                name
                                        + " must look like http://proxy.example.com:3128, with user:password@ before the host if it needs them."));
        client.proxy(new Proxy(
                Proxy.Type.HTTP,
                InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort())));
        if (proxy.getUserInfo() == null) {
            return;
        }
        String login = proxy.getUserInfo().contains(":") ? proxy.getUserInfo() : proxy.getUserInfo() + ":";
        String basic = "Basic " + Base64.getEncoder().encodeToString(login.getBytes(StandardCharsets.ISO_8859_1));
        if (target.getScheme().equalsIgnoreCase("http")) {
            // With no tunnel, the proxy reads the request itself, which is never sent a second time.
            headers.put(LOGIN, basic);
        } else {
            // A refused password is not sent again, since that can lock the account.
            client.proxyAuthenticator(
                    (via, request, challenge) -> request.headers().values(LOGIN).isEmpty()
                            ? Optional.of(
                                    request.toBuilder().putHeader(LOGIN, basic).build())
                            : Optional.empty());
        }
    }

    private static boolean isExempt(String host, String noProxy) {
        return Stream.of(noProxy.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> entry.replaceAll("^\\*?\\.|:\\d+$", ""))
                .anyMatch(domain -> domain.equals("*") || host.equals(domain) || host.endsWith("." + domain));
    }

    private static Optional<URI> parse(String address) {
        try {
            return Optional.of(new URI(address))
                    .filter(uri -> "http".equalsIgnoreCase(uri.getScheme())
                            && uri.getHost() != null
                            && uri.getPort() <= 65_535);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment
                .getOrDefault(name.toLowerCase(Locale.ROOT), environment.getOrDefault(name, ""))
                .strip();
    }
}
