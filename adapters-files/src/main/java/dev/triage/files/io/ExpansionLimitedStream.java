package dev.triage.files.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Unpacked bytes, refused once they are out of all proportion to the packed ones. */
public final class ExpansionLimitedStream extends FilterInputStream {
    private long left;

    public ExpansionLimitedStream(InputStream unpacked, long packedSize) {
        super(unpacked);
        left = Math.max(ReadLimits.FREE_EXPANSION, packedSize * ReadLimits.EXPANSION);
    }

    @Override
    public int read() throws IOException {
        spend(1);
        return in.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        spend(Math.max(count, 0));
        return count;
    }

    private void spend(int count) throws UnreadableFileException {
        left -= count;
        if (left < 0) {
            throw new UnreadableFileException("expands to more than " + ReadLimits.EXPANSION
                    + " times its size; if that is as it should be, unpack it or save it as CSV");
        }
    }
}
