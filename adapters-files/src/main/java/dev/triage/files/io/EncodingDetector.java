package dev.triage.files.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.DefaultEncodingDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;

/** Asks Tika for the encoding of a text that is not UTF-8. Its models take a third of a second to load, so no other text does. */
final class EncodingDetector {
    private static final int BLOCK = 128;
    private static final int SAMPLE_SIZE = 1 << 14;

    private EncodingDetector() {}

    static Charset of(ByteSource bytes) throws IOException {
        byte[] sample = sample(bytes);
        boolean cutShort = sample.length >= SAMPLE_SIZE;
        CharBuffer text = CharBuffer.allocate(sample.length);
        boolean utf8 = !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(sample), text, !cutShort)
                .isError();
        boolean wide = new String(sample, ISO_8859_1).indexOf(0) >= 0;
        return utf8 && !wide ? UTF_8 : TikaDetector.of(sample, wide);
    }

    /** The parts that are not plain ASCII. Tika looks only at a text's start, and the first accent may be at its end. */
    private static byte[] sample(ByteSource bytes) throws IOException {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        byte[] buffer = new byte[64 * BLOCK];
        try (InputStream in = bytes.open()) {
            for (int count; sample.size() < SAMPLE_SIZE && (count = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
                for (int i = 0; i < count; i++) {
                    if (buffer[i] <= 0) {
                        int start = i - i % BLOCK;
                        sample.write(buffer, start, Math.min(BLOCK, count - start));
                        i = start + BLOCK - 1;
                    }
                }
            }
        }
        return sample.toByteArray();
    }

    private static final class TikaDetector {
        private static final CompositeEncodingDetector DETECTOR =
                new CompositeEncodingDetector(List.of(new BOMDetector(), new DefaultEncodingDetector()));

        /** A lone accent says too little, so Tika is told what is likeliest, and weighs that against the bytes. */
        static Charset of(byte[] sample, boolean wide) throws IOException {
            Metadata likeliest = new Metadata();
            likeliest.set("Content-Type", wide ? "text/plain" : "text/plain; charset=windows-1252");
            try (TikaInputStream in = TikaInputStream.get(sample)) {
                return DETECTOR.detect(in, likeliest, new ParseContext()).stream()
                        .findFirst()
                        .orElseThrow(() -> new UnreadableFileException("is not text; save it as UTF-8"))
                        .getDecodeAs();
            }
        }
    }
}
