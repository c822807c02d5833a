package dev.triage.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.triage.domain.InvalidInput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** The file that an option names. It is replaced only by one that is complete and on disk. */
public final class OutputFile {
    private final Path path;

    public interface FileContent {
        void to(PrintWriter out) throws IOException;
    }

    OutputFile(Path path) {
        this(path, "--out");
    }

    /** Refuses at once what cannot work, before the ledger is read. */
    public OutputFile(Path path, String option) {
        this.path = path;
        if (Files.isDirectory(path)) {
            throw new InvalidInput(path + " is a folder. " + option + " names a file.");
        }
        if (!Files.isDirectory(requireNonNull(path.getParent()))) {
            throw new InvalidInput("There is no folder " + path.getParent() + " for " + option + ".");
        }
        if (path.toString().endsWith(".mv.db")) {
            throw new InvalidInput(path + " is the name of a ledger. Give " + option + " another.");
        }
    }

    Path path() {
        return path;
    }

    public void write(FileContent content) {
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                try (OutputStream device = Files.newOutputStream(path)) {
                    fill(device, content);
                }
            } else {
                replace(Files.exists(path) ? path.toRealPath() : path, content);
            }
        } catch (IOException e) {
            String why = e instanceof FileSystemException it
                    ? Objects.requireNonNullElse(
                            it.getReason(), it.getClass().getSimpleName().replace("Exception", ""))
                    : e.getMessage();
            throw new InvalidInput("Cannot write " + path + ": " + why + ".", e);
        }
    }

    private static void replace(Path file, FileContent content) throws IOException {
        Path draft = file.resolveSibling(
                ".triage-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        draft.toFile().deleteOnExit();
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            if (Files.exists(file)) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            fill(Channels.newOutputStream(channel), content);
            channel.force(true);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        try (FileChannel folder = FileChannel.open(requireNonNull(file.getParent()))) {
            folder.force(true);
        }
    }

    private static void fill(OutputStream stream, FileContent content) throws IOException {
        PrintWriter out = new PrintWriter(stream, false, UTF_8);
        content.to(out);
        if (out.checkError()) {
            throw new IOException("a write failed; the disk may be full");
        }
    }
}
