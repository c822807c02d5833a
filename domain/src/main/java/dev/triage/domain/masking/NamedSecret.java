package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.regex.Pattern;

/**
 * A secret's name, any punctuation, and a value. The less the name and the punctuation say that a secret follows, the
 * more the value must look like one.
 */
final class NamedSecret {
    private static final Pattern LINE_START = Pattern.compile("(?<=(?:\\A|\\n|\\\\n)[ \\t*>`-]{0,40})");
    private static final Pattern LINE_END = Pattern.compile("[ \\t*]{0,40}+(?:\\r?\\n|\\\\[nr]|[\"']|\\z)");
    private static final Pattern CLOSING_TAG = Pattern.compile("(?:]]>)?\\s{0,40}+</");
    private static final Pattern FIRST_ARGUMENT = Pattern.compile("(?<=\\(\\s{0,40}\\\\{0,3}[\"'])");

    /** "Change password: ..." names a feature, and goes on with what is wrong. */
    private static final Pattern AFTER_VERB =
            Pattern.compile("(?i)(?<=\\b(?:change|reset|forgot|update|recover|show|refresh|revoke)[ _-])");

    private NamedSecret() {}

    static void mark(String text, int endingStart, int endingEnd, BitSet secret) {
        int nameEnd = SecretName.end(text, endingEnd);
        Separator separator =
                nameEnd < 0 || isInSentence(text, endingStart, nameEnd) ? null : Separator.at(text, nameEnd);
        if (separator == null || secret.get(separator.end())) {
            return;
        }
        SecretValue value = new SecretValue(text, separator);
        boolean prose = separator.kind() == Separator.Kind.COMMA
                ? !separator.opensQuote()
                : separator.kind() == Separator.Kind.SPACE && !value.looksRandom() && !isFlag(text, endingStart);
        SecretName name = !prose && value.isLiteral() ? SecretName.around(text, endingStart, endingEnd) : null;
        if (name != null && isSecret(text, name, separator, value)) {
            secret.set(separator.end(), value.end());
        }
    }

    /** The usual case, which is told without a pattern: a space and a plain word follow. */
    private static boolean isInSentence(String text, int endingStart, int nameEnd) {
        int end = nameEnd + 1;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return text.startsWith(" ", nameEnd)
                && text.startsWith(" ", end)
                && end > nameEnd + 1
                && !text.startsWith("s", end - 1) // "is" and "was"
                && !isFlag(text, endingStart);
    }

    private static boolean isFlag(String text, int endingStart) {
        return text.startsWith("-", SecretName.start(text, endingStart));
    }

    private static boolean isSecret(String text, SecretName name, Separator separator, SecretValue value) {
        boolean anyValue = name.certain() || value.looksRandom();
        boolean password = name.certain() ? value.looksLikePassword() : value.looksRandom();
        return switch (separator.kind()) {
            case ASSIGNMENT -> anyValue;
            case TAG -> anyValue && Patterns.isAt(CLOSING_TAG, text, value.headEnd());
            case COMMA -> anyValue && Patterns.isAt(FIRST_ARGUMENT, text, name.start());
            case SIGN -> {
                boolean endsLine = Patterns.isAt(LINE_END, text, value.headEnd());
                boolean setting = endsLine && (name.compound() || Patterns.isAt(LINE_START, text, name.start()));
                yield (separator.opensQuote() || (setting && !value.isTerm()))
                        ? anyValue
                        : password && (endsLine || !Patterns.isAt(AFTER_VERB, text, name.start()));
            }
            case VERB -> password;
            case SPACE ->
                text.startsWith("-", name.start())
                        ? anyValue
                        : password && !Patterns.isAt(AFTER_VERB, text, name.start());
        };
    }
}
