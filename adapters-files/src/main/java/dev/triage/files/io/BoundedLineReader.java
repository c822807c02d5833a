package dev.triage.files.io;

import java.io.IOException;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A text's lines. Unlike {@code BufferedReader}, it passes over one that is too long without holding it. */
public final class BoundedLineReader {
    private final BoundedTextReader text;
    private char[] buffer = new char[1 << 15];
    private int start;
    private int end;
    private long number;
    private boolean afterReturn;

    public BoundedLineReader(BoundedTextReader text) {
        this.text = text;
    }

    public long number() {
        return number;
    }

    /** The next line, valid until the one after it is asked for, or null at the end. */
    public @Nullable CharBuffer next() throws IOException {
        boolean tooLong = false;
        int length = 0;
        while (true) {
            if (afterReturn && start < end) {
                start += buffer[start] == '\n' ? 1 : 0;
                afterReturn = false;
            }
            length = lineEnd(start + length) - start;
            if (start + length < end) {
                break;
            }
            if (length >= ReadLimits.RECORD_LENGTH) {
                tooLong = true;
                start = end;
                length = 0;
            }
            if (!fill()) {
                if (length == 0 && !tooLong) {
                    return null;
                }
                break;
            }
        }
        CharBuffer line = CharBuffer.wrap(buffer, start, length);
        afterReturn = start + length < end && buffer[start + length] == '\r';
        start = Math.min(end, start + length + 1);
        number++;
        if (tooLong) {
            throw new UnreadableRecordException(number, ReadLimits.TOO_LARGE);
        }
        return line;
    }

    /** Also blanks the byte order mark that joining files leaves at the start of a line. */
    private int lineEnd(int from) {
        char[] chars = buffer;
        int limit = end;
        if (from == start && from < limit && chars[from] == '\ufeff') {
            chars[from] = ' ';
        }
        for (int i = from; i < limit; i++) {
            char c = chars[i];
            if (c <= '\r' && (c == '\n' || c == '\r')) {
                return i;
            }
        }
        return limit;
    }

    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
        } else if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(2 * end, ReadLimits.RECORD_LENGTH));
        }
        text.nextRecord();
        int count = text.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count >= 0;
    }
}
