package dev.triage.cli.page;

import dev.triage.ports.audit.ReportGroup;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats times, names, links and shares for the page. */
final class PageText {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm z", Locale.ENGLISH);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\p{Z}\\p{C}]{1,2000}");
    private static final int MAX_CHARACTERS = 500;

    private PageText() {}

    static String time(Instant instant) {
        return TIME.format(instant.atZone(ZoneId.systemDefault()));
    }

    static String date(Instant instant) {
        return DATE.format(instant.atZone(ZoneId.systemDefault()));
    }

    /** Null is empty, and a long text ends in an ellipsis. */
    static String clip(@Nullable String text) {
        String whole = Objects.toString(text, "").replace("\r\n", "\n");
        return whole.codePointCount(0, whole.length()) <= MAX_CHARACTERS
                ? whole
                : whole.substring(0, whole.offsetByCodePoints(0, MAX_CHARACTERS)) + "…";
    }

    static String value(String value) {
        return switch (value) {
            case "true" -> "yes";
            case "false" -> "no";
            case "" -> "(empty)";
            default -> clip(value);
        };
    }

    /** Empty for anything but a web address. */
    static String link(@Nullable String url) {
        return url != null && WEB_ADDRESS.matcher(url).matches() ? url : "";
    }

    /** A name from a schema as words: {@code needs_human} gives "Needs human". */
    static String label(String name) {
        String words = name.replace('_', ' ').strip();
        return words.isEmpty() ? name : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Never rounds a few to none, or most to all. */
    static String share(long part, long whole) {
        long percent = Math.round(100.0 * part / whole);
        return percent == 0 && part > 0 ? "<1%" : percent == 100 && part < whole ? ">99%" : percent + "%";
    }

    /** A length in a chart. */
    static String length(double fraction) {
        return Math.round(fraction * 10_000) / 100.0 + "%";
    }

    static String title(ReportGroup group) {
        return switch (group) {
            case HUMAN -> "Needs a human";
            case FAILED -> "Failed";
            case RETRYABLE -> "Retryable";
            case RESOLVED -> "Ticket ready";
            case REVIEWED -> "Reviewed";
            case WAITING -> "Waiting";
            case SKIPPED -> "Skipped";
            case CLOSED -> "Closed";
        };
    }
}
