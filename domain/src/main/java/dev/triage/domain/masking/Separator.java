package dev.triage.domain.masking;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The punctuation between a name and its value, in whatever notation.
 *
 * @param quote the mark that opens the value, with its backslashes, or nothing
 */
record Separator(Kind kind, String quote, int end) {
    enum Kind {
        /** A bare {@code =}, or a structure that labels the value: {@code </name><value>}, a {@code value:} line. */
        ASSIGNMENT,
        /** A colon, a spaced sign or the border of a table's cell, which prose and code have too. */
        SIGN,
        /** The end of a tag. */
        TAG,
        /** The comma between two arguments. */
        COMMA,
        /** "is" or "was". */
        VERB,
        /** A space, or the bracket of a call. */
        SPACE
    }

    private static final String QUOTE = "(?:\\\\{0,7}+[\"'`“”‘’]|&quot;|%22)";
    private static final String BLANK = "[ \\t\\u00a0]";
    private static final String LINE_BREAK = "(?:\\r?\\n|(?:\\\\r)?\\\\n)";
    private static final String EMPHASIS = "(?:\\*{1,2}+(?!\\*)|__)";

    /** What closes the name's own quotes and markup. */
    private static final String CLOSING = "(?:" + QUOTE + "|" + EMPHASIS + "|[\\]}]|</[\\w:]{1,16}+>){0,4}+";

    private static final String GAP = "(?:[\\s,]|" + LINE_BREAK + "){0,120}+";
    private static final String LABELLED =
            GAP + "(?:(?:<|" + QUOTE + ")?(?i:value)" + CLOSING + BLANK + "?[:=>]|(?<!\\w)<(?:string|td)>)";
    private static final String SIGN = BLANK + "{0,40}+(?:=>|:=|=(?!=)|:(?!:)|：|%3[AD])";
    private static final String OPENING = "(?:" + BLANK + "|" + EMPHASIS
            + "|\\{\\{(?=\\w)|</?(?:b|strong|em|code|td)>|<!\\[CDATA\\[){0,40}+" + "(?:(?:[|>]-?)?" + LINE_BREAK
            + "\\s{0,40}+(?=\\S{1,256}+(?:\\r?\\n|\\z))(?![^\\n]{0,256}?[:=](?!=|\\s*+\\z|\\r?\\n)|\\S{1,256}:\\s))?";

    private static final Pattern PATTERN = Pattern.compile(CLOSING + "(?:(?<labelled>" + LABELLED + ")|(?<sign>" + SIGN
            + ")|(?<tag>(?: \\w{1,16}+=\"[^\"\\n]{0,200}+\"){0,3}+>)" + "|(?<comma>,)(?:\\s{1,80}+)?|(?<cell>" + BLANK
            + "{0,40}+\\|{1,2}+)|\\((?=[\"'])|(?<verb> (?:is|was):?)?(?=" + BLANK + "++\\S))" + OPENING + "(?<quote>"
            + QUOTE + ")?");

    static @Nullable Separator at(String text, int nameEnd) {
        Matcher match = Patterns.matchAt(PATTERN, text, nameEnd);
        if (match == null) {
            return null;
        }
        String quote = match.group("quote");
        return new Separator(kindOf(match), quote == null ? "" : quote, match.end());
    }

    private static Kind kindOf(Matcher match) {
        if (match.group("labelled") != null
                || match.group().equals("=")
                || match.group().equals("%3D")) {
            return Kind.ASSIGNMENT;
        } else if (match.group("sign") != null || match.group("cell") != null) {
            return Kind.SIGN;
        } else if (match.group("tag") != null) {
            return Kind.TAG;
        } else if (match.group("verb") != null) {
            return Kind.VERB;
        }
        return match.group("comma") != null ? Kind.COMMA : Kind.SPACE;
    }

    boolean opensQuote() {
        return !quote.isEmpty();
    }
}
