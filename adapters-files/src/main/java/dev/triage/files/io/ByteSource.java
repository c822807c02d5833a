package dev.triage.files.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** Content that can be read more than once: first to learn its encoding, then for its text. */
@FunctionalInterface
public interface ByteSource {
    InputStream open() throws IOException;

    /** The first bytes as text, for detecting a format. Only their ASCII is reliable, in any encoding. */
    default String peek(int length) throws IOException {
        try (InputStream in = open()) {
            return new String(in.readNBytes(length), StandardCharsets.UTF_8)
                    .replace("\0", "")
                    .replace("\ufffd", "")
                    .replace("\ufeff", "");
        }
    }

    static ByteSource of(byte[] content) {
        return () -> new ByteArrayInputStream(content);
    }

    /** A file's content, unpacked if it is gzipped, whatever its name. */
    static ByteSource of(Path file) {
        return () -> {
            PushbackInputStream in = new PushbackInputStream(Files.newInputStream(file), 2);
            try {
                byte[] magic = in.readNBytes(2);
                in.unread(magic);
                boolean gzipped = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
                return gzipped ? new ExpansionLimitedStream(new GZIPInputStream(in, 1 << 16), Files.size(file)) : in;
            } catch (IOException e) {
                in.close();
                throw e;
            }
        };
    }
}
