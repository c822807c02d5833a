package dev.triage.files.fields;

import dev.triage.files.source.Notes;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Masks well-known shapes of credentials, in one pass over the text. */
final class Credentials {
    static final String MASK = "[masked]";

    /**
     * A secret's shape: what it starts with, and a pattern from there on whose group, if it has one, is the part to
     * mask. A pattern must fail within a bounded stretch, or one that no other try covers, to keep the pass linear.
     */
    private record Shape(List<String> starts, Pattern pattern) {
        Shape(String starts, String pattern) {
            this(List.of(starts.split(" ")), Pattern.compile(pattern));
        }
    }

    private static final String KEY_LINE = "[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
    private static final List<Shape> SHAPES = List.of(
            new Shape(
                    "-----BEGIN",
                    "-----BEGIN" + KEY_LINE + "(?! [a-z]++ )(?:(?:[^-]++|-(?!----))*+-----END" + KEY_LINE
                            + "|(?:(?:\\s|\\\\[nr])*+[A-Za-z0-9+/=]{16,}+)++)"),
            new Shape("://", "://[^\\s:/\"<>]{0,256}+:(?!\\d{1,5}[?#,;)'\\]])([^\\s/\"<>]{1,512})@"),
            new Shape(
                    "password= pwd= access_token= api_key= apikey= private_token= client_secret= sig=",
                    "(?<=[?&;])\\w++=([^\\s&;\"'<>]++)"),
            new Shape("AKIA ASIA", "A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])"),
            new Shape(
                    "secret_access_key SecretAccessKey secret.key secret_key",
                    "[\\w.]{10,17}+[\"' ]{0,9}+[=:][\"' ]{0,9}+([A-Za-z0-9/+]{40,}+)"),
            new Shape("AccountKey= SharedAccessKey=", "\\w++=([A-Za-z0-9/+]{40,}+=*+)"),
            new Shape("AIza", "AIza[\\w-]{35,}+"),
            new Shape("ya29.", "ya29\\.[\\w.-]{30,}+"),
            new Shape("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "(?:gh[pousr]|github_pat)_\\w{30,}+"),
            new Shape("glpat-", "glpat-[\\w-]{20,}+"),
            new Shape("ATATT", "ATATT[\\w=-]{40,}+"),
            new Shape("sk-", "(?<![A-Za-z0-9-])sk-(?:(?:ant|proj|svcacct)-[\\w-]{16,}+|[A-Za-z0-9]{32,}+)"),
            new Shape("sk_live_ sk_test_ rk_live_", "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}+"),
            new Shape("xox xapp-", "(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}+"),
            new Shape("hooks.slack.com/", "hooks\\.slack\\.com/services/([\\w/]{20,}+)"),
            new Shape("npm_ hf_", "(?:npm|hf)_[A-Za-z0-9]{34,}+"),
            new Shape("SG.", "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
            new Shape("eyJ", "(?<![\\w-])eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]*+"),
            new Shape("Bearer", "(?i)bearer (?=[\\w.~+/-]{0,64}\\d)([\\w.~+/-]{20,}+=*+)"),
            new Shape("Authorization", "(?i)authorization[\"': =]{1,5}+(?:basic|token|bearer) ([\\w.~+/=-]{16,}+)"));

    private record Start(
            String text, Pattern pattern, @Nullable Start other) {}

    /** The starts by their first three characters: by the low five bits of each, which leave out the case. */
    private static final @Nullable Start[] STARTS = new Start[1 << 15];

    static {
        Assignments.PATTERNS.forEach(pattern -> index(new Shape(Assignments.NAMES, pattern)));
        SHAPES.forEach(Credentials::index);
    }

    /** Of shapes that start alike, the last is tried first. */
    private static void index(Shape shape) {
        for (String start : shape.starts()) {
            int slot = roll(roll(roll(0, start.charAt(0)), start.charAt(1)), start.charAt(2));
            STARTS[slot] = new Start(start, shape.pattern(), STARTS[slot]);
        }
    }

    private Credentials() {}

    static String mask(String text, Notes notes) {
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
                    notes.add("credentials masked");
                }
            }
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    private static int roll(int recent, char next) {
        return ((recent << 5) | (next & 31)) & 0x7fff;
    }

    private static @Nullable Matcher secretAt(String text, int at, @Nullable Start first) {
        for (Start start = first; start != null; start = start.other()) {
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
