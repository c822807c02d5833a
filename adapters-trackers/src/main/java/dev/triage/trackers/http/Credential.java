package dev.triage.trackers.http;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.tracker.TrackerUrl;
import dev.triage.ports.in.Caller;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** A token, the variable that it came from, and the {@code Authorization} header that carries it. */
public record Credential(String variable, String token, String scheme, String encoded) {
    /** From the first of the variables that is set. */
    public static Credential bearer(Caller caller, TrackerUrl url, String... variables) {
        for (String variable : variables) {
            String token = caller.variable(variable).orElse("");
            if (token.matches("[!-~]+")) {
                return new Credential(variable, token, "Bearer", token);
            } else if (!token.isEmpty()) {
                throw new InvalidInput(variable + " holds a space or a character that no token has. Copy it again.");
            }
        }
        throw new InvalidInput(variables[0] + " is not set. Set it to a token for " + url + ".");
    }

    public Credential asPasswordOf(String user) {
        byte[] pair = (user + ":" + token).getBytes(StandardCharsets.UTF_8);
        return new Credential(variable, token, "Basic", Base64.getEncoder().encodeToString(pair));
    }

    String header() {
        return scheme + " " + encoded;
    }

    /** A server may quote the token in an error. */
    String removeFrom(String text) {
        return text.replace(encoded, "[token]").replace(token, "[token]");
    }

    @Override
    public String toString() {
        return variable;
    }
}
