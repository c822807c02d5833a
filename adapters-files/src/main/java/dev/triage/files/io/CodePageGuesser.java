package dev.triage.files.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Names the code page of a text that is not Unicode. The detector needs a few sentences, and takes a lone accent for
 * Hebrew or Chinese, so it is asked only when the text does not read as Western.
 */
final class CodePageGuesser {
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final String UMLAUTS = "äöüÄÖÜß";
    private static final String SEEN_SIDE_BY_SIDE = UMLAUTS + "éèêàáíóúçñãõÇÃÕÉæø¿¡«»°€£©®™“”‘’–—…•\u00a0";
    private static final String NEVER_SEEN = "ƒ\ufffd";
    private static final int ENOUGH_TO_DETECT = 60;
    private static final int SAMPLE_SIZE = 1 << 16;

    private CodePageGuesser() {}

    static Charset guess(ByteSource bytes) throws IOException {
        byte[] sample = aroundHighBytes(bytes);
        String western = " " + new String(sample, WESTERN) + " ";
        int high = 0;
        int odd = 0;
        for (int i = 1; i < western.length() - 1; i++) {
            char c = western.charAt(i);
            if (c > 127) {
                high++;
                odd += isOdd(western.charAt(i - 1), c, western.charAt(i + 1)) ? 1 : 0;
            }
        }
        if (odd * 4 <= high) {
            return WESTERN;
        }
        String name =
                high < ENOUGH_TO_DETECT ? null : UniversalDetector.detectCharset(new ByteArrayInputStream(sample));
        if (name == null || !Charset.isSupported(name) || Charset.forName(name).equals(WESTERN)) {
            throw new UnreadableFileException("is not text, or its encoding cannot be told; save it as UTF-8");
        }
        // Windows writes its own superset of Shift JIS, with characters such as the circled digits.
        return Charset.forName(name.equals("SHIFT_JIS") ? "windows-31j" : name);
    }

    /** Western accents stand alone or in pairs. Other scripts, read as Western, are whole words of them. */
    private static boolean isOdd(char before, char c, char after) {
        if (before > 127 && after > 127 && Character.isLetter(c)) {
            return UMLAUTS.indexOf(c) < 0;
        }
        return NEVER_SEEN.indexOf(c) >= 0 || ((before > 127 || after > 127) && SEEN_SIDE_BY_SIDE.indexOf(c) < 0);
    }

    /** The bytes outside ASCII, each with the few that follow it. */
    private static byte[] aroundHighBytes(ByteSource bytes) throws IOException {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        try (InputStream in = bytes.open()) {
            byte[] buffer = new byte[8192];
            int wanted = 0;
            for (int count; sample.size() < SAMPLE_SIZE && (count = in.read(buffer)) >= 0; ) {
                for (int i = 0; i < count; i++) {
                    wanted = buffer[i] < 0 ? 8 : Math.max(0, wanted - 1);
                    if (wanted > 0) {
                        sample.write(buffer[i]);
                    }
                }
            }
        }
        return sample.toByteArray();
    }
}
