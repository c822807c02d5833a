package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A secret that its own form, or its place in a URL or a command, gives away.
 *
 * @param triggers the words that the pattern starts with
 * @param pattern its group, if it has one, is the part to mask
 */
record SecretShape(String triggers, Pattern pattern) implements SecretScanner.Rule {
    private static final String KEY_LINE = "[A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
    private static final String NO_VARIABLE = "(?!\\$[{(]|\\$[A-Z_]{1,64}+\\b|[<\\[{]|\\*{3})";
    private static final String BEFORE_HOST = "(?=@(?:[\\w-]{1,64}+[.:]|[^\\s@]{0,256}+(?!@)))";
    private static final String ARGUMENT = NO_VARIABLE + "([^\\s\"'`\\\\]{1,256}+)";
    private static final String SAME_COMMAND = "\\b(?:[^\\n\\\\]|\\\\\\n?+){0,400}?\\s";

    static final List<SecretShape> ALL = List.of(
            of(
                    "-----BEGIN",
                    "-----BEGIN" + KEY_LINE + "(?! [a-z]++ )(?:(?:[^-]++|-(?!----))*+-----END" + KEY_LINE
                            + "|(?:(?:\\s|\\\\[nr])*+[A-Za-z0-9+/=]{16,}+)++)"),
            // A password with a slash must not be a port and a path that holds an @.
            of(
                    "://",
                    "://[^\\s:/\"<>\\[]{0,256}+:(?!\\d{1,5}[?#,;)'\\]])" + NO_VARIABLE
                            + "([^\\s/\"<>]{1,512}" + BEFORE_HOST
                            + "|(?<!/\\w:)(?!(?:\\d{0,5}|(?i:port))/)[^\\s\"<>]{1,256}?" + BEFORE_HOST + ")"),
            of("://", "://(?=[A-Za-z0-9]{24,256}+@)(?=[A-Za-z]*+\\d)(\\w++)"),
            of(
                    "curl",
                    "curl" + SAME_COMMAND
                            + "(?:-[a-zA-Z]{0,4}[uU]|--(?:proxy-)?user)[ =]?+[\\\\\"']{0,3}+[^\\s:]{0,128}+:(?!//)"
                            + ARGUMENT),
            of("mysql", "mysql(?:dump|admin)?" + SAME_COMMAND + "-p[\"']?+" + ARGUMENT),
            of("sshpass login", "(?:sshpass|(?<=docker )login)" + SAME_COMMAND + "-p ?+[\"']?+" + ARGUMENT),
            of("AKIA ASIA", "A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])"),
            of("AIza", "AIza[\\w-]{35,}+"),
            of("ya29.", "ya29\\.[\\w.-]{30,}+"),
            of("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "(?:gh[pousr]|github_pat)_\\w{30,}+"),
            of("glpat-", "glpat-[\\w-]{20,}+"),
            of("ATATT", "ATATT[\\w=-]{40,}+"),
            of("sk-", "(?<![A-Za-z0-9-])sk-(?:(?:ant|proj|svcacct)-[\\w-]{16,}+|[A-Za-z0-9]{32,}+)"),
            of("sk_live_ sk_test_ rk_live_", "[sr]k_(?:live|test)_[A-Za-z0-9]{16,}+"),
            of("xox xapp-", "(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}+"),
            of("hooks.slack.com/", "hooks\\.slack\\.com/services/([\\w/]{20,}+)"),
            of("npm_ hf_", "(?:npm|hf)_[A-Za-z0-9]{34,}+"),
            of("SG.", "SG\\.[\\w-]{22}\\.[\\w-]{43}"),
            of("eyJ", "(?<![\\w-])eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]*+"),
            of("Bearer", "(?i)bearer (?=[\\w.~+/-]{0,64}\\d)([\\w.~+/-]{20,}+=*+)"));

    private static SecretShape of(String triggers, String pattern) {
        return new SecretShape(triggers, Pattern.compile(pattern));
    }

    @Override
    public void mark(String text, int start, int end, BitSet secret) {

        Matcher match = Patterns.matchAt(pattern, text, start);
        if (match != null) {
            secret.set(match.start(match.groupCount()), match.end(match.groupCount()));
        }
    }
}
