package dev.triage.cli.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.domain.InvalidInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Holds text between the database, which must not wait, and a reader who may take all night. Past a megabyte it goes to an
 * owner-only file that has no name, so not even a kill leaves it behind.
 */
public final class OutputSpool extends Writer {
    private static final int CHARACTERS_IN_MEMORY = 1 << 20;
    private static final long MAX_GIGABYTES = 4;

    private final StringBuilder held = new StringBuilder();
    private @Nullable FileChannel file;

    /** Drops what was written, for work that starts over. */
    public PrintWriter restart() {
        close();
        return new PrintWriter(this);
    }

    @Override
    public void write(char[] text, int offset, int length) {
        held.append(text, offset, length);
        if (held.length() > CHARACTERS_IN_MEMORY && !Character.isHighSurrogate(held.charAt(held.length() - 1))) {
            spill();
        }
    }

    /** All that was written. Closing the spool closes it. */
    public BufferedReader reader() throws IOException {
        return new BufferedReader(
                file == null
                        ? new StringReader(held.toString())
                        : new InputStreamReader(Channels.newInputStream(spill().position(0)), UTF_8),
                1 << 16);
    }

    /** Throws no IOException, which a PrintWriter would swallow. */
    private FileChannel spill() {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("triage", null),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            if (file.size() > MAX_GIGABYTES << 30) {
                throw new InvalidInput("The output is over " + MAX_GIGABYTES + " GB. Ask for less at a time.");
            }
            Channels.newOutputStream(file).write(held.toString().getBytes(UTF_8));
            held.setLength(0);
            return file;
        } catch (IOException e) {
            throw new InvalidInput(
                    "Cannot keep the output in " + System.getProperty("java.io.tmpdir") + ": " + e.getMessage()
                            + ". Name another folder, as with JAVA_OPTS=-Djava.io.tmpdir=/var/tmp.",
                    e);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        held.setLength(0);
        try {
            if (file != null) {
                file.close();
                file = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
