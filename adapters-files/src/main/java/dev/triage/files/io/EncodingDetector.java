package dev.triage.files.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.intake.IntakeNotes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import org.mozilla.universalchardet.UniversalDetector;

/** Finds a text's encoding from all of its bytes, since the first one outside ASCII may come at the very end. */
final class EncodingDetector {
    private EncodingDetector() {}

    static Charset of(ByteSource bytes, IntakeNotes notes) throws IOException {
        try (InputStream in = bytes.open()) {
            byte[] head = in.readNBytes(256);
            String marked = UniversalDetector.detectCharsetFromBOM(Arrays.copyOf(head, 4));
            if (marked != null && head.length >= 4 && Charset.isSupported(marked)) {
                return Charset.forName(marked);
            }
            if (alternatesWithZero(head, 1) || alternatesWithZero(head, 0)) {
                return alternatesWithZero(head, 1) ? UTF_16LE : UTF_16BE;
            }
            if (isUtf8(head, in)) {
                return UTF_8;
            }
        }
        Charset guess = CodePageGuesser.guess(bytes);
        notes.add("files taken to be in " + guess.name());
        return guess;
    }

    /** UTF-16 without its mark: Latin letters have a zero in every other byte. */
    private static boolean alternatesWithZero(byte[] head, int parity) {
        int pairs = 0;
        for (int i = 0; i + 1 < head.length; i += 2) {
            if (head[i + parity] == 0 && head[i + 1 - parity] != 0) {
                pairs++;
            }
        }
        return pairs > 1 && pairs > head.length / 4;
    }

    /** A stray byte, as in a pasted log, does not outvote the well-formed characters around it. */
    private static boolean isUtf8(byte[] head, InputStream rest) throws IOException {
        CharsetDecoder decoder = UTF_8.newDecoder();
        int size = Math.min(1 << 16, 512 + rest.available());
        ByteBuffer in = ByteBuffer.allocate(size).put(head);
        CharBuffer out = CharBuffer.allocate(32);
        long wellFormed = 0;
        long malformed = 0;
        for (boolean last = false; !last; in.compact()) {
            int count = rest.read(in.array(), in.position(), in.remaining());
            last = count < 0;
            in.position(in.position() + Math.max(count, 0)).flip();
            CoderResult result;
            do {
                int start = skipAscii(in);
                result = decoder.decode(in, out.clear(), last);
                wellFormed += in.position() - start - out.position();
                if (result.isError()) {
                    malformed++;
                    in.position(in.position() + result.length());
                }
            } while (!result.isUnderflow());
        }
        return wellFormed >= 2 * malformed;
    }

    /** Moves past ASCII eight bytes at a time, and gives the new position. */
    private static int skipAscii(ByteBuffer in) {
        int at = in.position();
        while (at + Long.BYTES <= in.limit() && (in.getLong(at) & 0x8080808080808080L) == 0) {
            at += Long.BYTES;
        }
        return in.position(at).position();
    }
}
