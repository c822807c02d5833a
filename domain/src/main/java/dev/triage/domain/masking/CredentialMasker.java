package dev.triage.domain.masking;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Masks well-known shapes of credentials, in one pass over the text. */
public final class CredentialMasker {
    private static final String MASK = "[masked]";

    /**
     * A secret's shape: what it starts with, and a pattern from there on whose group, if it has one, is the part to
     * mask. A pattern must fail within a bounded stretch, or one that no other try covers, to keep the pass linear.
     */
    private record SecretShape(List<String> starts, Pattern pattern) {
        SecretShape(String starts, String pattern) {
            this(List.of(starts.split(" ")), Pattern.compile(pattern));
        }
    }

    private static final String KEY_LINE = "[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
    private static final List<SecretShape> SHAPES = List.of(
            new SecretShape(
                    "-----BEGIN",
                    "-----BEGIN" + KEY_LINE + "(?! [a-z]++ )(?:(?:[^-]++|-(?!----))*+-----END" + KEY_LINE
                            + "|(?:(?:\\s|\\\\[nr])*+[A-Za-z0-9+/=]{16,}+)++)"),
            new SecretShape("://", "://[^\\s:/\"<>]{0,256}+:(?!\\d{1,5}[?#,;)'\\]])([^\\s/\"<>]{1,512})@"),
            new SecretShape(
                    "password= pwd= access_token= api_key= apikey= private_token= client_secret= sig=",
                    "(?<=[?&;])\\w++=([^\\s&;\"'<>]++)"),
            new SecretShape("AKIA ASIA", "A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])"),
            new SecretShape(
                    "secret_access_key SecretAccessKey secret.key secret_key",
                    "[\\w.]{10,17}+[\"' ]{0,9}+[=:][\"' ]{0,9}+([A-Za-z0-9/+]{40,}+)"),
            new SecretShape("AccountKey= SharedAccessKey=", "\\w++=([A-Za-z0-9/+]{40,}+=*+)"),
            new SecretShape("AIza", "AIza[\\w-]{35,}+"),
            new SecretShape("ya29.", "ya29\\.[\\w.-]{30,}+"),
            new SecretShape("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "(?:gh[pousr]|github_pat)_\\w{30,}+"),
            new SecretShape("glpat-", "glpat-[\\w-]{20,}+"),
            new SecretShape("ATATT", "ATATT[\\w=-]{40,}+"),
            new SecretShape("sk-", "(?<![A-Za-z0-9-])sk-(?:(?:ant|proj|svcacct)-[\\w-]{16,}+|[A-Za-z0-9]{32,}+)"),
            new SecretShape("sk_live_ sk_test_ rk_live_", "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}+"),
            new SecretShape("xox xapp-", "(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}+"),
            new SecretShape("hooks.slack.com/", "hooks\\.slack\\.com/services/([\\w/]{20,}+)"),
            new SecretShape("npm_ hf_", "(?:npm|hf)_[A-Za-z0-9]{34,}+"),
            new SecretShape("SG.", "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
            new SecretShape("eyJ", "(?<![\\w-])eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]*+"),
            new SecretShape("Bearer", "(?i)bearer (?=[\\w.~+/-]{0,64}\\d)([\\w.~+/-]{20,}+=*+)"),
            new SecretShape(
                    "Authorization", "(?i)authorization[\"': =]{1,5}+(?:basic|token|bearer) ([\\w.~+/=-]{16,}+)"));

    private record ShapeStart(
            String text, Pattern pattern, @Nullable ShapeStart other) {}

    /** The starts by their first three characters: by the low five bits of each, which leave out the case. */
    private static final @Nullable ShapeStart[] STARTS = new ShapeStart[1 << 15];

    static {
        AssignmentPatterns.PATTERNS.forEach(pattern -> index(new SecretShape(AssignmentPatterns.NAMES, pattern)));
        SHAPES.forEach(CredentialMasker::index);
    }

    /** Of shapes that start alike, the last is tried first. */
    private static void index(SecretShape shape) {
        for (String start : shape.starts()) {
            int slot = roll(roll(roll(0, start.charAt(0)), start.charAt(1)), start.charAt(2));
            STARTS[slot] = new ShapeStart(start, shape.pattern(), STARTS[slot]);
        }
    }

    private CredentialMasker() {}

    public static String mask(String text) {
        return mask(text, () -> {});
    }

    /** Calls {@code onMasked} once for each credential. */
    public static String mask(String text, Runnable onMasked) {
        StringBuilder masked = new StringBuilder(0);
        int copied = 0;
        int recent = 0;
        for (int i = 0; i < text.length(); i++) {
            recent = roll(recent, text.charAt(i));
            if (STARTS[recent] != null && i - 2 >= copied) {
                Matcher secret = secretAt(text, i - 2, STARTS[recent]);
                if (secret != null) {
                    masked.append(text, copied, secret.start(secret.groupCount()))
                            .append(MASK);
                    copied = secret.end(secret.groupCount());
                    onMasked.run();
                }
            }
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    private static int roll(int recent, char next) {
        return ((recent << 5) | (next & 31)) & 0x7fff;
    }

    private static @Nullable Matcher secretAt(String text, int at, @Nullable ShapeStart first) {
        for (ShapeStart start = first; start != null; start = start.other()) {
            if (text.regionMatches(true, at, start.text(), 0, start.text().length())) {
                Matcher matcher = start.pattern().matcher(text).region(at, text.length());
                if (matcher.useTransparentBounds(true).lookingAt()) {
                    return matcher;
                }
            }
        }
        return null;
    }
}
