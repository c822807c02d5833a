package dev.triage.domain.intake.rules;

/** Removes what saving a file added to a text, so that a report reads the same from any file. */
public final class TextNormalizer {
    private TextNormalizer() {}

    /** With {@code \n} for line ends, no NUL, no white space around it, and U+FFFD for half a surrogate pair. */
    public static String normalize(String raw) {
        String text = needsRepair(raw) ? repaired(raw) : raw;
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean needsRepair(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= '\r' ? c == '\r' || c == 0 : c >= Character.MIN_SURROGATE) {
                return true;
            }
        }
        return false;
    }

    private static String repaired(String text) {
        char[] chars = text.toCharArray();
        int length = 0;
        char previous = 0;
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            char next = i + 1 < chars.length ? chars[i + 1] : 0;
            if (c == '\r') {
                chars[length++] = '\n';
            } else if (Character.isSurrogate(c)) {
                boolean paired = Character.isSurrogatePair(c, next) || Character.isSurrogatePair(previous, c);
                chars[length++] = paired ? c : '\ufffd';
            } else if (c != 0 && !(c == '\n' && previous == '\r')) {
                chars[length++] = c;
            }
            previous = c;
        }
        return new String(chars, 0, length);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\ufeff';
    }
}
