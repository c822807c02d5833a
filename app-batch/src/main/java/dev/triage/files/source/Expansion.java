package dev.triage.files.source;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Unpacked bytes, refused once they are out of all proportion to the packed ones. */
public final class Expansion extends FilterInputStream {
    private long left;

    public Expansion(InputStream unpacked, long packedSize) {
        super(unpacked);
        left = Math.max(Limits.FREE_EXPANSION, packedSize * Limits.EXPANSION);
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

    private void spend(int count) throws Unreadable {
        left -= count;
        if (left < 0) {
            throw new Unreadable("expands to more than " + Limits.EXPANSION
                    + " times its size; if that is as it should be, unpack it or save it as CSV");
        }
    }
}
