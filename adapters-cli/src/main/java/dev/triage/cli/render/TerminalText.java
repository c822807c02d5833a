package dev.triage.cli.render;

import java.util.regex.Pattern;

/** Text for a terminal. */
public final class TerminalText {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

    private TerminalText() {}

    /** Spells out every character that a terminal would obey, except the line feed and the tab. */
    public static String safe(String text) {
        return CONTROLS.matcher(text)
                .replaceAll(
                        control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
    }
}
