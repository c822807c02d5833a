package dev.triage.domain.masking;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name that may be a secret's, such as {@code DB_PASS}, {@code accessToken} or {@code fs.s3a.secret.key}.
 *
 * @param certain false if other things go by it too, as with {@code token}
 * @param compound whether it has several words, which a sentence would have put spaces between
 */
record SecretName(int start, boolean certain, boolean compound) {
    /** The words that such names end in. */
    static final String ENDINGS = "password passwd passphrase passcode pass pwd secret token key credential credentials"
            + " sig signature sessionid auth passwort kennwort senha contraseña пароль パスワード";

    private static final int LONGEST = 80;
    private static final int LONGEST_QUALIFIER = 16;

    /** {@code password2} and {@code SECRET_KEY_BASE} are as secret as the plain names. */
    private static final Pattern SUFFIX = Pattern.compile(
            "(?i)(?:\\d|[_.-]?(?:confirm(?:ation)?|value|base|prod(?:uction)?|dev|test|staging))?(?![a-z0-9]|[_.-][a-z0-9])");

    /** Azure's settings end in the account's host. */
    private static final Pattern HOST = Pattern.compile("(?:\\.[\\w-]{1,40}+){1,4}\\.windows\\.net");

    private static final Pattern WORD_BREAK = Pattern.compile("[_.-]|(?<=[a-z0-9])(?=[A-Z])");

    // These see a name as lower-case words with spaces between them.
    private static final Pattern CERTAIN =
            Pattern.compile("(?:pass(?:word|wd|phrase|code|wort)|pwd|secret|kennwort|senha"
                    + "|contraseña|пароль|パスワード"
                    + "|(?:api|secret|access|account|private|auth|app|master|signing|encryption|license|subscription) ?key"
                    + "|(?:db|database|admin|user|root|smtp|mail|ftp|redis|sql|pg|proxy|auth|store|key|default) ?pass"
                    + "|(?<=[a-z] )(?<!\\b(?:unexpected|expected|invalid|unknown|illegal|bad|next|last|current|prev|previous|first"
                    + "|start|end|stop|page|continuation|cancellation|max|min|per|eos|bos|pad|unk|sep|cls|mask|expired) )token"
                    + "|(?:access|auth|api|refresh)token)$");

    private static final Pattern POSSIBLE = Pattern.compile(
            "(?:(?<!\\b(?:unexpected|page|continuation) )token|\\bpass|credentials?|sessionid|\\bauth)$");
    private static final Pattern POSSIBLE_IN_QUERY = Pattern.compile("\\b(?:key|sig|signature)$");

    /** The name whose ending stands from {@code endingStart} to {@code endingEnd}, if it is such a name. */
    static @Nullable SecretName around(String text, int endingStart, int endingEnd) {
        int start = start(text, endingStart);
        String written = text.substring(Math.max(start, endingStart - LONGEST_QUALIFIER), endingEnd);
        String words = WORD_BREAK
                .matcher(written)
                .replaceAll(" ")
                .toLowerCase(Locale.ROOT)
                .strip();
        boolean inQuery = isInQuery(text, start);
        // A phrase, as in "API key: ...".
        String phrase =
                text.substring(Math.max(0, start - LONGEST_QUALIFIER), start).toLowerCase(Locale.ROOT) + words;
        boolean certain = CERTAIN.matcher(words).find() || (inQuery && (words.equals("token") || words.equals("pass")));
        return certain
                        || POSSIBLE.matcher(phrase).find()
                        || CERTAIN.matcher(phrase).find()
                        || (inQuery && POSSIBLE_IN_QUERY.matcher(words).find())
                ? new SecretName(start, certain, words.contains(" "))
                : null;
    }

    static int start(String text, int endingStart) {
        int start = endingStart;
        while (start > 0 && endingStart - start < LONGEST && isNamePart(text.charAt(start - 1))) {
            start--;
        }
        boolean afterEscapedLineBreak = start < endingStart && text.startsWith("\\n", start - 1);
        return afterEscapedLineBreak ? start + 1 : start;
    }

    /** Where a name ends whose ending stops at {@code endingEnd}, or -1 if it goes on as another name. */
    static int end(String text, int endingEnd) {
        char next = endingEnd < text.length() ? text.charAt(endingEnd) : ' ';
        if (!isNamePart(next) || Character.isLowerCase(next)) {
            return isNamePart(next) ? -1 : endingEnd;
        }
        Matcher suffix = Patterns.matchAt(SUFFIX, text, endingEnd);
        if (suffix == null && text.startsWith(".", endingEnd)) {
            suffix = Patterns.matchAt(HOST, text, endingEnd);
        }
        return suffix == null ? -1 : suffix.end();
    }

    private static boolean isInQuery(String text, int start) {
        return text.startsWith("?", start - 1)
                || text.startsWith("&", start - 1)
                || text.startsWith("&amp;", start - 5);
    }

    private static boolean isNamePart(char c) {
        return c < 128 && (Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '-');
    }
}
