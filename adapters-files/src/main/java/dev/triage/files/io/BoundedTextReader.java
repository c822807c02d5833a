package dev.triage.files.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;

/** Decoded characters, without byte order marks and NULs, metered so that no parser holds an endless record. */
public final class BoundedTextReader extends Reader {
    private static final int HEAD_LENGTH = 1 << 17;

    private final Reader in;
    private final String head;
    private int headRead;
    private long recordLength;

    private BoundedTextReader(Reader in) throws IOException {
        this.in = in;
        StringBuilder start = new StringBuilder();
        char[] buffer = new char[2048];
        for (int count; start.length() < HEAD_LENGTH && (count = in.read(buffer)) >= 0; ) {
            start.append(buffer, 0, count);
        }
        this.head = withoutMarks(start.toString());
    }

    public static BoundedTextReader of(Reader reader) throws IOException {
        try {
            return new BoundedTextReader(reader);
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    public static BoundedTextReader of(String text) throws IOException {
        return new BoundedTextReader(new StringReader(text));
    }

    /** Makes a reader of a format. */
    @FunctionalInterface
    public interface TextParser<T> {
        T open(BoundedTextReader text) throws IOException;
    }

    /** Hands the text to a parser, or closes it if that fails. */
    public <T> T parsedBy(TextParser<T> parser) throws IOException {
        try {
            if (head.isBlank() && head.length() < 1000) {
                throw new UnreadableFileException("is empty");
            }
            return parser.open(this);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** All the bytes of a text that is no larger than a report. */
    public static byte[] bounded(InputStream in) throws IOException {
        byte[] content = in.readNBytes(ReadLimits.RECORD_LENGTH + 1);
        if (content.length > ReadLimits.RECORD_LENGTH) {
            throw new UnreadableFileException(ReadLimits.TOO_LARGE);
        }
        return content;
    }

    static String withoutMarks(String text) {
        return (text.startsWith("\ufeff") ? text.substring(1) : text).replace("\0", "");
    }

    /** The start of the text, to tell its layout by. Looking at it uses none of it up. */
    public String head() {
        return head;
    }

    /** Starts the meter anew. */
    public void nextRecord() {
        recordLength = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = Math.min(length, head.length() - headRead);
        if (count > 0) {
            head.getChars(headRead, headRead + count, buffer, offset);
            headRead += count;
        } else {
            do {
                count = withoutNuls(buffer, offset, in.read(buffer, offset, length));
            } while (count == 0 && length > 0);
        }
        recordLength += count;
        if (recordLength > ReadLimits.RECORD_LENGTH) {
            throw new UnreadableFileException(ReadLimits.TOO_LARGE);
        }
        return count;
    }

    private static int withoutNuls(char[] buffer, int offset, int count) {
        int end = offset + count;
        int kept = offset;
        while (kept < end && buffer[kept] != 0) {
            kept++;
        }
        for (int i = kept; i < end; i++) {
            if (buffer[i] != 0) {
                buffer[kept++] = buffer[i];
            }
        }
        return count < 0 ? count : kept - offset;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
