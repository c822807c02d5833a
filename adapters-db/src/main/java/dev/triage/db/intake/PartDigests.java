package dev.triage.db.intake;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The digests of a text's columns as one value: {@code title=5f3a...,steps=0}. */
final class PartDigests {
    private static final int HEX = 16;

    private PartDigests() {}

    static String format(Map<String, Long> parts) {
        StringJoiner text = new StringJoiner(",");
        parts.forEach((name, digest) -> text.add(name + "=" + Long.toHexString(digest)));
        return text.toString();
    }

    static Map<String, Long> parse(@Nullable String text) {
        Map<String, Long> parts = new HashMap<>();
        for (String part : text == null ? new String[0] : text.split(",", -1)) {
            int sign = part.indexOf('=');
            parts.put(part.substring(0, sign), Long.parseUnsignedLong(part, sign + 1, part.length(), HEX));
        }
        return parts;
    }
}
