package dev.triage.files.table;

import dev.triage.files.io.BoundedLineReader;
import dev.triage.files.io.BoundedTextReader;
import dev.triage.files.io.ReadLimits;
import dev.triage.files.io.UnreadableFileException;
import dev.triage.files.io.UnreadableRecordException;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Feeds a parser a line at a time and keeps the lines of the current row, so that a row can be taken back. */
final class RewindableLineReader extends Reader {
    /** Stands in for the escape that opens a colour code, which the parser would trim like a space. */
    private static final char ESCAPE = '\ufdd0';

    private final BoundedLineReader lines;
    private final StringBuilder held = new StringBuilder();
    private final Set<Long> passedOver = new HashSet<>();
    private int fed;
    private long nextLine = 1;
    private int rowStart;
    private long rowLine = 1;
    private int rowEnd;
    private long lineAfterRow = 1;
    private long fedTwice;
    private boolean escaped;

    RewindableLineReader(BoundedTextReader text) {
        this.lines = new BoundedLineReader(text);
    }

    /** Begins a row where the last one ended, and gives its line number. */
    long startRow() {
        if (rowEnd > held.length() / 4) {
            held.delete(0, rowEnd);
            fed -= rowEnd;
            rowEnd = 0;
        }
        rowStart = rowEnd;
        rowLine = lineAfterRow;
        return rowLine;
    }

    /** Notes that the row reaches this far. The parser looks at the next line before it says that a row has ended. */
    void cellRead() {
        rowEnd = fed;
        lineAfterRow = nextLine;
    }

    /** A cell as the file has it. */
    String restored(String cell) {
        return escaped ? cell.replace(ESCAPE, '\033') : cell;
    }

    /** Whether a line of the row was too long to hold, and was fed as an empty one. */
    boolean rowLostALine() {
        return !passedOver.isEmpty() && passedOver.stream().anyMatch(line -> line >= rowLine && line < lineAfterRow);
    }

    /** Goes back to the row's second line: after an open quote, what looked like more of the row is other rows. */
    void dropFirstLine() throws UnreadableFileException {
        int second = held.indexOf("\n", rowStart) + 1;
        fedTwice += fed - second;
        if (fedTwice > 10L * ReadLimits.RECORD_LENGTH) {
            throw new UnreadableFileException("has too many quotes that are not closed");
        }
        fed = second;
        nextLine = rowLine + 1;
        cellRead();
    }

    private @Nullable CharBuffer pull() throws IOException {
        try {
            return lines.next();
        } catch (UnreadableRecordException tooLong) {
            passedOver.add(nextLine);
            return CharBuffer.allocate(0);
        }
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int end = fed + 1;
        if (fed == held.length()) {
            CharBuffer line = pull();
            if (line == null) {
                return -1;
            }
            if (fed - rowStart > ReadLimits.RECORD_LENGTH) {
                throw new UnreadableFileException("has a quote that is not closed, or " + ReadLimits.TOO_LARGE);
            }
            end = held.append(line.array(), line.position(), line.remaining())
                    .append('\n')
                    .length();
        }
        end = Math.min(end, fed + length);
        while (end < fed + length && held.charAt(end - 1) != '\n') {
            end++;
        }
        nextLine += held.charAt(end - 1) == '\n' ? 1 : 0;
        held.getChars(fed, end, buffer, offset);
        int count = end - fed;
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] == '\033') {
                buffer[i] = ESCAPE;
                escaped = true;
            }
        }
        fed = end;
        return count;
    }

    @Override
    public void close() {}
}
