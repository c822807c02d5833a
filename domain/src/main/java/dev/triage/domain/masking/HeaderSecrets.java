package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two HTTP headers whose values have a grammar of their own. */
final class HeaderSecrets {
    /** A token that is more than a word. */
    private static final String TOKEN =
            "(?=[\\w.~+/:-]{0,64}?(?:[\\d=]|[a-z][A-Z]{2}|[A-Z][a-z]?[A-Z][a-z])|[a-z-]{20})"
                    + "[\\w~+/-][\\w.~+/:-]{4,}[\\w~+/-]=*+";

    private static final String PARAMETER = "\\w{1,32}+=(?:\\\\?\"[^\"\\n]{0,512}+\"|[^\\s,\"'=][^\\s,\"']*+)";
    private static final Pattern CREDENTIALS =
            Pattern.compile("(?![\\w-]{1,24}+ \\[)(?:[A-Za-z][\\w-]{1,23}+(?: |%20))?(" + PARAMETER + "(?:, ?+"
                    + PARAMETER + ")*+|" + TOKEN + ")(?![(<])");

    private static final Pattern COOKIE =
            Pattern.compile("(?:; ?+)?[\\w.%$-]{1,128}+=(?:\\\\?\"(?=\\w))?([^\\s;\"'`\\\\<]*+)(?:\\\\?\"(?=;))?");
    private static final int SHORTEST_COOKIE = 4;

    private HeaderSecrets() {}

    /** Whatever the scheme, which stays: Basic, Bearer, Digest, Negotiate or a vendor's own. */
    static void markAuthorization(String text, int start, int end, BitSet secret) {
        Separator separator = Separator.at(text, end);
        Matcher credentials = separator == null || separator.kind() == Separator.Kind.SPACE
                ? null
                : Patterns.matchAt(CREDENTIALS, text, separator.end());
        if (credentials != null && !SecretValue.isStandIn(text, credentials.start(1))) {
            secret.set(credentials.start(1), credentials.end(1));
        }
    }

    /** The names stay, and so do the attributes that follow the one cookie of a {@code Set-Cookie}. */
    static void markCookies(String text, int start, int end, BitSet secret) {
        Separator separator = Separator.at(text, end);
        if (separator == null || separator.kind() == Separator.Kind.SPACE) {
            return;
        }
        boolean justOne = text.regionMatches(true, start - 4, "set-", 0, 4);
        Matcher cookie = Patterns.matchAt(COOKIE, text, separator.end());
        while (cookie != null) {
            if (cookie.group(1).length() >= SHORTEST_COOKIE && !SecretValue.isStandIn(text, cookie.start(1))) {
                secret.set(cookie.start(1), cookie.end(1));
            }
            cookie = justOne ? null : Patterns.matchAt(COOKIE, text, cookie.end());
        }
    }
}
