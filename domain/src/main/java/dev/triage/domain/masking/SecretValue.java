package dev.triage.domain.masking;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the value after a separator ends, and what it looks like. */
final class SecretValue {
    /** A value is judged by this many characters, so that one which is no secret costs a bounded time. */
    private static final int JUDGED = 256;

    private static final String PLAIN = "[^\\s\"'`“”‘’<,;&.)}\\]*|\\\\%\\u00a0\\u3000-\\u9fff\\uff00-\\uffef]";

    /** Up to a space or a quote, less the punctuation that ends it and the next pair of a query. */
    private static final Pattern WORD = Pattern.compile("(?:" + PLAIN + "|%(?!2[26])|\\\\(?![nrt\"'\\\\\\s])"
            + "|(?!&quot;|&amp;|]]>)[,;&.)}\\]*|]{1,3}+(?=" + PLAIN + ")(?![\\w-]{1,32}+=[^=\\s]))*+");

    /** A variable, a blank to fill in, a path, a word about the value, or the start of another shape. */
    private static final Pattern STAND_IN = Pattern.compile(
            "[\\s=:,<\\[{(]|\\+[\\s\\w.]{0,40}+[+)]|\\$[{(]|\\$[A-Za-z_]{1,64}+\\b"
                    + "|%[s({]|%[A-Z_]{1,64}+%|#\\{|[*.•-]{3}|(?:~|\\.{1,2})?/[A-Za-z][a-z]{1,16}+(?:/|\\b)|https?://|arn:|--?[a-z-]{1,32}+\\b"
                    + "|(?i:x{3,64}+|null|nil|none|true|false|yes|no|undefined|string|str|text|required|optional|await|new|bearer|basic"
                    + "|redacted|hidden|masked|empty|blank|missing|invalid|incorrect|wrong|correct|valid|expired|unknown|error|failed"
                    + "|n/a|(?-i:PASSWORD|TOKEN|SECRET)|option|flag|argument|parameter|and|your[a-z_-]{0,32}+)(?![\\w@#$%^*+!-])");

    /** A call, an index, a member, or a variable that is named for what it holds. */
    private static final Pattern CODE = Pattern.compile("[\\w.:>-]{1,80}+(?:[(\\[]|<[A-Z?])"
            + "|(?:[A-Za-z_]{1,40}+\\.){1,9}+[A-Za-z_]{1,40}+\\b"
            + "|[A-Za-z_]{0,40}(?i:password|pwd|secret|key|token)(?:\\d?[,;)]|(?<=\\s\\w{1,48})\\b)");

    private static final Pattern SENTENCE = Pattern.compile(
            "(?i)(?:^| )(?:is|are|be|not|must|the|to|too|your|of|or|at|enter|password|token|secret)(?: |\\W?$)");
    private static final Pattern DIGIT_OR_SYMBOL = Pattern.compile("\\d|[!@#$%^*+]\\w|\\w[@#$%^]");

    /** An error code, a ticket's key, a version, a date, an amount, or an algorithm. */
    private static final Pattern TERM =
            Pattern.compile("(?i:(?:http|err|error|e|status|code|ios|android|sha|aes|rsa|utf|base|oauth|pkcs)"
                    + "[_/-]?[\\d.]{1,5}|0x\\p{XDigit}{1,8}|v?\\d+(?:[.:/-]\\d+)+|\\d{1,4}(?:-\\d+)?-?(?:char|digit|bit|byte|error|sec|min|ms)[a-z]*)[:!?]?"
                    + "|[A-Z]{2,12}(?:-\\d+)+:?|[A-Z]+(?:_[A-Z0-9]+)+:?|[\\w.]+(?:Exception|Error):?");

    /** Letters and digits, and not the name of a class. */
    private static final Pattern RANDOM =
            Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])(?!(?:[A-Z][A-Z\\d]{0,3}+[a-z]{3,}+){2,}+$)[\\w+/.~%!@#$-]{8,}+=*");

    private final String text;
    private final int start;
    private final boolean quoted;
    private final String head;

    SecretValue(String text, Separator separator) {
        this.text = text;
        this.start = separator.end();
        String ahead = text.substring(start, Math.min(text.length(), start + JUDGED));
        int closing = separator.opensQuote() ? closingQuote(ahead, separator.quote()) : -1;
        this.quoted = closing >= 0;
        this.head = ahead.substring(0, quoted ? closing : wordEnd(ahead, 0));
    }

    static boolean isStandIn(String text, int at) {
        return Patterns.isAt(STAND_IN, text, at);
    }

    int end() {
        return quoted ? start + head.length() : wordEnd(text, start);
    }

    /** Whether it can be a secret at all. */
    boolean isLiteral() {
        return head.length() >= 3
                && !isStandIn(text, start)
                && !(quoted ? head.contains(" ") && SENTENCE.matcher(head).find() : Patterns.isAt(CODE, text, start));
    }

    /** Whether it differs from the words of a sentence. */
    boolean looksLikePassword() {
        return head.length() >= 6
                && DIGIT_OR_SYMBOL.matcher(head).find()
                && !head.contains(" ")
                && !TERM.matcher(head).matches();
    }

    boolean looksRandom() {
        return RANDOM.matcher(head).matches() && !TERM.matcher(head).matches();
    }

    boolean isTerm() {
        return TERM.matcher(head).matches();
    }

    /** Where the part that is judged ends. */
    int headEnd() {
        return start + head.length();
    }

    private static int wordEnd(String text, int from) {
        Matcher word = Patterns.matchAt(WORD, text, from);
        return word == null ? from : word.end();
    }

    /** The next such quote on the line that is not escaped once more, or -1. */
    private static int closingQuote(String ahead, String opening) {
        String quote = opening.replace('“', '”').replace('‘', '’');
        int at = ahead.indexOf(quote);
        while (at > 0 && ahead.charAt(at - 1) == '\\') {
            at = ahead.indexOf(quote, at + 1);
        }
        return ahead.lastIndexOf('\n', at) < 0 ? at : -1;
    }
}
