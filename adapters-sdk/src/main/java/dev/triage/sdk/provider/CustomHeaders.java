package dev.triage.sdk.provider;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Provider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headers that the environment adds to each request. They replace ours of the same name. */
public final class CustomHeaders {
    static final String VARIABLE = "ANTHROPIC_CUSTOM_HEADERS";

    private static final Pattern HEADER = Pattern.compile("([\\w!#$%&'*+.^`|~-]+)\\s*:\\s*([ -~]*)");
    private static final Pattern SECRET_NAME =
            Pattern.compile("(?i)auth|key|token|secret|pass|cookie|credential|signature");

    private CustomHeaders() {}

    public static Map<String, String> of(Provider provider, Map<String, String> environment) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (provider == Provider.ANTHROPIC) {
            workspace(environment).ifPresent(id -> headers.put("anthropic-workspace-id", id));
        }
        headers.putAll(parse(environment));
        return headers;
    }

    /** A key that can act in several workspaces is refused unless each request names one. */
    public static Optional<String> workspace(Map<String, String> environment) {
        String id = environment.getOrDefault("ANTHROPIC_WORKSPACE_ID", "").strip();
        if (!id.matches("[\\w-]*")) {
            throw new InvalidInput(
                    "ANTHROPIC_WORKSPACE_ID must be a workspace's id, which starts with wrkspc_, not its name.");
        }
        return id.isEmpty() ? Optional.empty() : Optional.of(id);
    }

    /** Not every value: to hide a team's name, say, would change the tickets that hold it. */
    static List<String> secretsIn(Map<String, String> environment) {
        return parse(environment).entrySet().stream()
                .filter(header -> SECRET_NAME.matcher(header.getKey()).find()
                        || header.getValue().matches("(?=.*\\d)\\S{16,}"))
                .map(header -> header.getValue().replaceFirst("(?i)^(Bearer|Basic) +", ""))
                .toList();
    }

    private static Map<String, String> parse(Map<String, String> environment) {
        Map<String, String> headers = new HashMap<>();
        List<String> lines = environment.getOrDefault(VARIABLE, "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher header = HEADER.matcher(lines.get(i).strip());
            if (header.matches()) {
                headers.put(header.group(1), header.group(2));
            } else if (!lines.get(i).isBlank()) {
                throw new InvalidInput(
                        "Line " + (i + 1) + " of " + VARIABLE + " must look like \"Name: value\", in ASCII.");
            }
        }
        return headers;
    }
}
