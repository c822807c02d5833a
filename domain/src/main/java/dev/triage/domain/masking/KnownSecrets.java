package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds secrets again where nothing around them gives them away. The time is linear, however many there are. */
final class KnownSecrets {
    /** A longer secret is known by this many characters, which bounds the look-ups at one place. */
    private static final int LONGEST_START = 32;

    private static final int SHORTEST = 4;

    /** Masking {@code admin} or {@code postgres} everywhere would spoil the report, and hide nothing. */
    private static final Pattern ORDINARY = Pattern.compile(
            "(?is).{0,3}|\\p{L}{4,5}|\\d{4,5}|-----.*|\\[?masked]?"
                    + "|password|secret|access|private|postgres|example|default|testing|docker|oracle|hadoop|grafana|elastic|keycloak|rabbitmq");

    private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}{1,11}|\\d+");

    private final Map<String, String> byStart = new HashMap<>();
    private final BitSet lengths = new BitSet();
    private final BitSet openings = new BitSet();

    void add(String secret) {
        if (!ORDINARY.matcher(secret).matches()) {
            String start = secret.substring(0, Math.min(secret.length(), LONGEST_START));
            byStart.put(start, secret);
            lengths.set(start.length());
            openings.set(SecretScanner.slot(secret, 0));
        }
    }

    void markIn(String text, BitSet marks) {
        for (int at = 0; at + SHORTEST <= text.length(); at++) {
            if (openings.get(SecretScanner.slot(text, at)) && !marks.get(at)) {
                marks.set(at, endOfSecret(text, at));
            }
        }
    }

    /** Returns {@code at} if none starts there. */
    private int endOfSecret(String text, int at) {
        for (int length = lengths.previousSetBit(text.length() - at);
                length > 0;
                length = lengths.previousSetBit(length - 1)) {
            String secret = byStart.get(text.substring(at, at + length));
            if (secret != null && !isInsideWord(secret, text, at)) {
                return length < LONGEST_START ? at + length : endOfLongSecret(secret, text, at);
            }
        }
        return at;
    }

    /** Secrets that start alike share an entry, so one that departs from it runs to the end of its word. */
    private static int endOfLongSecret(String secret, String text, int at) {
        int end = at;
        while (end < text.length() && end - at < secret.length() && text.charAt(end) == secret.charAt(end - at)) {
            end++;
        }
        boolean whole = end - at == secret.length() && !isLetterOrDigit(text, end);
        while (!whole && end < text.length() && " \t\n\"'<".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** {@code summer} is no secret in {@code midsummer}, but it is one after an escape, as in {@code \nsummer}. */
    private static boolean isInsideWord(String secret, String text, int at) {
        boolean escaped = text.startsWith("\\", at - 2) || text.startsWith("%", at - 3);
        return ((isLetterOrDigit(text, at - 1) && !escaped) || isLetterOrDigit(text, at + secret.length()))
                && WORD_OR_NUMBER.matcher(secret).matches();
    }

    /** In ASCII, as Chinese and Japanese put no space around a word. */
    private static boolean isLetterOrDigit(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) < 128 && Character.isLetterOrDigit(text.charAt(at));
    }
}
