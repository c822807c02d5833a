package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * One of a team's own patterns. All that it matches is masked.
 *
 * @param number its place among them, from 1
 */
record MaskPattern(int number, Pattern pattern) {
    /** It starts only where a word does, which keeps it linear. The last part rules out {@code logo@2x.png}. */
    private static final String EMAIL = "(?<![\\p{IsLatin}\\d_.%+-])[\\p{IsLatin}\\d_.%+-]++(?:'[\\w.+-]++)?@"
            + "(?:[\\p{IsLatin}\\d-]{1,63}+\\.(?=[\\p{IsLatin}\\d])){1,8}(?!(?:png|jpe?g|gif|svg|webp)\\b)[A-Za-z]{2,24}+";

    static MaskPattern of(int number, String pattern) {
        try {
            return new MaskPattern(
                    number, Pattern.compile(pattern.equalsIgnoreCase("email") ? EMAIL : pattern, Pattern.MULTILINE));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "The mask pattern " + pattern + " is no regular expression: " + e.getDescription() + ".", e);
        }
    }

    void markIn(String text, BitSet secret) {
        try {
            Matcher match = pattern.matcher(new MeteredText(text));
            while (match.find()) {
                secret.set(match.start(), match.end());
            }
        } catch (StackOverflowError e) { // Java's matcher recurses for each repeat of a group.
            throw new RunawayPatternException(number);
        }
    }

    /** Ends a match that reads too often. Unlike a time limit, a count gives the same answer on every machine. */
    private final class MeteredText implements CharSequence {
        private static final long READS = 10_000_000;
        private static final long READS_PER_CHARACTER = 200;

        private final String text;
        private long readsLeft;

        MeteredText(String text) {
            this.text = text;
            this.readsLeft = READS + READS_PER_CHARACTER * text.length();
        }

        @Override
        public char charAt(int index) {
            if (--readsLeft < 0) {
                throw new RunawayPatternException(number);
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
