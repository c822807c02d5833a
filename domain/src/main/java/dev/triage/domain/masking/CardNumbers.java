package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Payment card numbers. One number in ten passes the check digit, so it takes an issuer's prefix and length too. */
final class CardNumbers {
    /** One less than the shortest number, so that every number covers a multiple of it and the place after. */
    private static final int STRIDE = 13;

    private static final String SIXTEEN = "(?=4|5[1-5]|2[2-7]|35|6[0245])\\d{4}([ \\u00a0-]?+)\\d{4}\\1\\d{4}\\1\\d{4}";
    private static final List<Pattern> LAYOUTS = List.of(
            alone(SIXTEEN),
            alone("(?=\\d{4}\\D)" + SIXTEEN + "\\1\\d{3}"),
            alone("(?=3[47])\\d{4}([ \\u00a0-]?+)\\d{6}\\1\\d{5}"),
            alone("(?=3[068])\\d{4}([ \\u00a0-]?+)\\d{6}\\1\\d{4}"));

    private CardNumbers() {}

    /** Not a part of a name, a decimal or a longer id. */
    private static Pattern alone(String number) {
        return Pattern.compile("(?<![\\w-])(?<!\\d\\.)" + number + "(?!\\w|[.-]\\d)");
    }

    static void markIn(String text, BitSet secret) {
        for (int at = 0; at + 1 < text.length(); at += STRIDE) {
            if (isDigit(text.charAt(at)) || isDigit(text.charAt(at + 1))) {
                for (int start = at;
                        start > at - STRIDE
                                && start >= 0
                                && (text.charAt(start) <= '9' || text.charAt(start) == '\u00a0');
                        start--) {
                    // Most runs of digits are years, ports and ids. This spares them the patterns.
                    if (isDigit(text, start)
                            && !isDigit(text, start - 1)
                            && isDigit(text, start + 3)
                            && isDigit(text, start + 8)
                            && isDigit(text, start + 13)) {
                        mark(text, start, secret);
                    }
                }
            }
        }
    }

    private static void mark(String text, int start, BitSet secret) {
        for (Pattern layout : LAYOUTS) {
            Matcher number = Patterns.matchAt(layout, text, start);
            if (number != null && passesLuhn(number.group().replaceAll("\\D", ""))) {
                secret.set(start, number.end());
            }
        }
    }

    private static boolean isDigit(String text, int at) {
        return at >= 0 && at < text.length() && isDigit(text.charAt(at));
    }

    private static boolean isDigit(char c) {
        return (char) (c - '0') < 10;
    }

    private static boolean passesLuhn(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int term = (digits.charAt(digits.length() - 1 - i) - '0') * (1 + i % 2);
            sum += term / 10 + term % 10;
        }
        return sum % 10 == 0;
    }
}
