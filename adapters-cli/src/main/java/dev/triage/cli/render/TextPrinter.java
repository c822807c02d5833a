package dev.triage.cli.render;

import java.io.PrintWriter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Prose for a terminal: safe, and wrapped to the screen. */
public record TextPrinter(PrintWriter out) {
    private static final int LABEL_WIDTH = 12;

    /** In the reader's own zone. */
    public static String time(Instant instant) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                .format(instant.atZone(ZoneId.systemDefault()));
    }

    public static String timeWithoutYear(Instant instant) {
        return time(instant).substring("uuuu-".length());
    }

    public void gap() {
        out.print("\n");
    }

    /** Never broken, so that it can be copied. */
    public void whole(String line) {
        out.print(DisplayWidth.oneLine(line) + "\n");
    }

    public void text(int indent, String text) {
        hang(" ".repeat(indent), text);
    }

    /** A value beside its name, or nothing if it is empty. */
    public void fact(int indent, String name, @Nullable String value) {
        if (value == null || value.isEmpty()) {
            return;
        }
        String label = DisplayWidth.cut(DisplayWidth.oneLine(name), DisplayWidth.SCREEN / 2);
        hang(" ".repeat(indent) + label + " ".repeat(Math.max(1, LABEL_WIDTH + 1 - DisplayWidth.of(label))), value);
    }

    private void hang(String start, String text) {
        int indent = DisplayWidth.of(start);
        String lead = start;
        for (String line : DisplayWidth.wrap(text, DisplayWidth.SCREEN - indent)) {
            out.print((lead + line).stripTrailing() + "\n");
            lead = " ".repeat(indent);
        }
    }
}
