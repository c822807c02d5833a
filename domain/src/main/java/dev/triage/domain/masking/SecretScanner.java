package dev.triage.domain.masking;

import java.util.BitSet;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a text once, and tries each built-in rule where one of its trigger words stands. For speed it looks the
 * text up three characters at a time, so a word is indexed under each of the three ways in which such a step can meet it.
 */
final class SecretScanner {
    /** To keep the pass linear, a rule reads only a bounded stretch, what it marks, or what no other try reads. */
    interface Rule {
        /** Marks the secret, if there is one, that goes with the trigger from {@code start} to {@code end}. */
        void mark(String text, int start, int end, BitSet secret);
    }

    /** The offset is where in the word the step starts. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Trigger(
            String word,
            char[] letters,
            int offset,
            Rule rule,
            @Nullable Trigger next) {
        /** A quick test, by the bits that the hash reads. */
        boolean mayStandAt(byte[] low, int start) {
            int same = 0;
            if (start >= 0 && start + letters.length < low.length) {
                while (same < letters.length && ((low[start + same] ^ letters[same]) & 31) == 0) {
                    same++;
                }
            }
            return same == letters.length;
        }
    }

    private static final int STEP = 3;
    private static final @Nullable Trigger[] TRIGGERS = new Trigger[1 << 15];

    static {
        index(SecretName.ENDINGS, NamedSecret::mark);
        index("authorization", HeaderSecrets::markAuthorization);
        index("cookie", HeaderSecrets::markCookies);
        SecretShape.ALL.forEach(shape -> index(shape.triggers(), shape));
    }

    private SecretScanner() {}

    private static void index(String words, Rule rule) {
        for (String word : words.toLowerCase(Locale.ROOT).split(" ", -1)) {
            // A step can meet a short word together with any character beside it.
            int first = word.length() < 5 ? -1 : 0;
            for (int offset = first; offset < first + STEP; offset++) {
                boolean inside = offset >= 0 && offset + STEP <= word.length();
                for (char beside = 0; beside < (inside ? 1 : 32); beside++) {
                    int slot = slot(beside + word + beside, offset + 1);
                    TRIGGERS[slot] = new Trigger(word, word.toCharArray(), offset, rule, TRIGGERS[slot]);
                }
            }
        }
    }

    /** A bit for each character of the text, which is set if that is part of a secret. */
    @SuppressWarnings("deprecation") // The low bytes are all that the hash reads, and copying them is the quickest way.
    static BitSet scan(String text) {
        BitSet secret = new BitSet(0);
        byte[] low = new byte[text.length() + 1];
        text.getBytes(0, text.length(), low, 0);
        for (int at = 0; at + STEP <= low.length; at += STEP) {
            Trigger trigger = TRIGGERS[slot(low[at], low[at + 1], low[at + 2])];
            for (; trigger != null; trigger = trigger.next()) {
                int start = at - trigger.offset();
                int length = trigger.letters().length;
                if (trigger.mayStandAt(low, start)
                        && text.regionMatches(true, start, trigger.word(), 0, length)
                        && !secret.get(start)) {
                    trigger.rule().mark(text, start, start + length, secret);
                }
            }
        }
        CardNumbers.markIn(text, secret);
        return secret;
    }

    /** A hash of the three characters from {@code at}: the low five bits of each, which leave out the case. */
    static int slot(String text, int at) {
        return slot(text.charAt(at), text.charAt(at + 1), text.charAt(at + 2));
    }

    private static int slot(int first, int second, int third) {
        return (first & 31) << 10 | (second & 31) << 5 | (third & 31);
    }
}
