package dev.triage.files.fields;

/** Takes out of a text what the way of saving put in, so that the same report is the same text in any file. */
public final class Tidy {
    private Tidy() {}

    /** With {@code \n} for line ends, no NUL, no white space around it, and U+FFFD for half a surrogate pair. */
    public static String text(String raw) {
        String text = needsMending(raw) ? mended(raw) : raw;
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

    private static boolean needsMending(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= '\r' ? c == '\r' || c == 0 : c >= Character.MIN_SURROGATE) {
                return true;
            }
        }
        return false;
    }

    private static String mended(String text) {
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
