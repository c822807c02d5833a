package dev.triage.domain.review;

import dev.triage.domain.CompactJson;
import dev.triage.domain.Ticket;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A field's value as a person types it, or as a spreadsheet saves it. */
public final class TypedValue {
    /** Spreadsheets write a flag in their own language. */
    private static final Pattern TRUE =
            Pattern.compile("(?iu)true|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sand|prawda|истина");

    private static final Pattern FALSE =
            Pattern.compile("(?iu)false|no|falsch|faux|falso|onwaar|falskt?|usant|fałsz|ложь");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,40}([.,]\\d{1,40})?([eE][-+]?\\d{1,3})?");
    private static final Pattern FORMULA_GUARD = Pattern.compile("^'(?=\\t|[\\s\\p{Z}\\p{Cf}]*+[=+\\-@＝＋－＠])");
    private static final Pattern CONTROL = Pattern.compile(
            "[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\r\\t]]|\\\\u(00[01789]\\p{XDigit}|20[26]\\p{XDigit})");
    /** A spreadsheet shortens a long number, but keeps at least so many digits. */
    private static final int DIGITS_KEPT = 6;

    private TypedValue() {}

    /** A cell without the apostrophe that an export puts before what looks like a formula. */
    public static String ofCell(String cell) {
        return FORMULA_GUARD
                .matcher(cell)
                .replaceFirst("")
                .replace("\r\n", "\n")
                .strip();
    }

    /** Whether a cell holds the ticket's value, perhaps as a spreadsheet has respelled it. */
    public static boolean isValueOf(String cell, Ticket ticket, String field) {
        List<String> values = ticket.values(field);
        return isSame(cell, ticket.fields().getOrDefault(field, ""))
                || (values.isEmpty() ? cell.isBlank() : items(cell).equals(values));
    }

    public static boolean isSame(String cell, String value) {
        String typed = plain(cell);
        String stored = plain(value);
        if (NUMBER.matcher(typed).matches() && NUMBER.matcher(stored).matches()) {
            BigDecimal number = number(typed);
            MathContext kept = new MathContext(Math.max(DIGITS_KEPT, number.precision()));
            // Two whole numbers that are spelled out were not shortened.
            return number.compareTo(
                            number.scale() == 0
                                    ? number(stored)
                                    : number(stored).round(kept))
                    == 0;
        }
        return typed.equals(stored)
                || (literal(typed).equals(stored.toLowerCase(Locale.ROOT)) && stored.matches("(?i)true|false"))
                || (stored.matches("\\d{4}-\\d\\d-\\d\\d")
                        && !typed.contains("-")
                        && dateParts(typed).equals(dateParts(stored)))
                || lostCharacters(typed, stored);
    }

    /** The values, as JSON, that a text may stand for, the likeliest first. One in brackets may be malformed. */
    static List<String> readings(String typed) {
        String text = typed.strip();
        if (text.isEmpty()) {
            return List.of("null", "[]", "\"\"");
        }
        List<String> readings = new ArrayList<>(List.of(CompactJson.quote(text), literal(text)));
        if (text.equals("null")) {
            readings.add(0, text);
        } else if (text.startsWith("[") || text.startsWith("{")) {
            readings.add(text);
        } else {
            readings.add(items(text).stream().map(CompactJson::quote).collect(Collectors.joining(",", "[", "]")));
            readings.add(items(text).stream().map(TypedValue::literal).collect(Collectors.joining(",", "[", "]")));
        }
        return readings.stream().distinct().toList();
    }

    /** A flag or a number as JSON, and anything else as a string. */
    private static String literal(String text) {
        if (NUMBER.matcher(text).matches()) {
            return number(text).toString();
        }
        return TRUE.matcher(text).matches()
                ? "true"
                : FALSE.matcher(text).matches() ? "false" : CompactJson.quote(text);
    }

    private static List<String> items(String text) {
        return Stream.of(text.split("[,;\\n]", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(',', '.'));
    }

    /** Without what an export or a spreadsheet changes by itself: white space, and control characters. */
    private static String plain(String text) {
        String visible = CONTROL.matcher(Normalizer.normalize(ofCell(text), Normalizer.Form.NFC))
                .replaceAll("");
        return visible.replaceAll("[\\s\\p{Z}]+", " ").strip();
    }

    /** In any order, and with the year in two digits. */
    private static List<String> dateParts(String date) {
        return Stream.of(date.split("[-./]", -1))
                .map(part -> part.replaceFirst("^\\d\\d(?=\\d\\d$)", "").replaceFirst("^0", ""))
                .sorted()
                .toList();
    }

    /** A sheet that is saved in a code page has a question mark for each character that the page lacks. */
    private static boolean lostCharacters(String typed, String stored) {
        String beyondAscii = "[?\\P{ASCII}]+";
        return questionMarks(typed) > questionMarks(stored)
                && typed.replaceAll(beyondAscii, "?").equals(stored.replaceAll(beyondAscii, "?"));
    }

    private static long questionMarks(String text) {
        return text.chars().filter(c -> c == '?').count();
    }
}
