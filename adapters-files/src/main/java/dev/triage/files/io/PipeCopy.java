package dev.triage.files.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A pipe's content in an owner-only temporary file, since a reader goes through its input more than once. */
public record PipeCopy(Path copy) implements AutoCloseable {
    private static final long MOST_GIGABYTES = 4;
    private static final int KIND_BITS = 0xf000;
    private static final int FIFO = 0x1000;

    /** Whether the path is a pipe, or a name such as {@code /dev/stdin}, which means another file each time. */
    public static boolean isAt(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            return path.startsWith("/dev/stdin") || path.startsWith("/dev/fd") || path.startsWith("/proc/self/fd");
        }
        return ((Integer) Files.getAttribute(path, "unix:mode") & KIND_BITS) == FIFO;
    }

    public static PipeCopy drain(Path path) throws IOException {
        PipeCopy pipe = new PipeCopy(Files.createTempFile("triage", null));
        pipe.copy.toFile().deleteOnExit();
        try (InputStream in = Files.newInputStream(path);
                OutputStream out = Files.newOutputStream(pipe.copy)) {
            byte[] buffer = new byte[1 << 16];
            long size = 0;
            for (int count; (count = in.read(buffer)) >= 0; ) {
                size += count;
                if (size > MOST_GIGABYTES << 30) {
                    throw new UnreadableFileException(
                            "is a pipe with over " + MOST_GIGABYTES + " GB; save it to a file, and name that");
                }
                out.write(buffer, 0, count);
            }
            return pipe;
        } catch (IOException e) {
            pipe.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(copy);
    }
}
