package dev.triage.cli.render;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Text measured in a terminal's columns, where an ideograph takes two and an accent none. */
public final class DisplayWidth {
    public static final int SCREEN = 80;

    private DisplayWidth() {}

    public static int of(String text) {
        return text.codePoints().map(DisplayWidth::of).sum();
    }

    /** Safe for a terminal, and on one line. */
    public static String oneLine(String text) {
        return TerminalText.safe(text.replace("\r\n", " ").replace('\n', ' ').replace('\t', ' '));
    }

    public static String cut(String text, int width) {
        return endWithin(text, 0, width) == text.length()
                ? text
                : text.substring(0, endWithin(text, 0, width - 1)) + "…";
    }

    /** Safe lines of at most {@code width}, broken at spaces where there are any. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        text.replace("\t", "    ").lines().map(TerminalText::safe).forEach(line -> {
            int start = 0;
            for (int end = endWithin(line, 0, width); end < line.length(); end = endWithin(line, start, width)) {
                int space = line.substring(start, end + 1).lastIndexOf(' ');
                lines.add(line.substring(start, space > 0 ? start + space : end));
                start = space > 0 ? start + space + 1 : end;
            }
            lines.add(line.substring(start));
        });
        return lines;
    }

    private static int endWithin(String text, int start, int width) {
        int end = start;
        int used = 0;
        while (end < text.length()) {
            used += of(text.codePointAt(end));
            if (used > width) {
                break;
            }
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    private static int of(int codePoint) {
        return codePoint < 0x300 ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }
}
