package dev.triage.domain.masking;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Matches a pattern at one place of a text. */
final class Patterns {
    private Patterns() {}

    /** The match that starts at {@code at}, if any. The pattern may look behind that place. */
    static @Nullable Matcher matchAt(Pattern pattern, String text, int at) {
        Matcher matcher = pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
        return matcher.useAnchoringBounds(false).lookingAt() ? matcher : null;
    }

    static boolean isAt(Pattern pattern, String text, int at) {
        return matchAt(pattern, text, at) != null;
    }
}
