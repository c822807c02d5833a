package dev.triage.sdk.agent;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A private folder for the homes of one backend's processes. Its owner holds a lock in it, which the system frees however
 * the owner ends. So a later run can tell a folder that was left behind from one in use.
 */
final class ScratchHomeFolder implements AutoCloseable {
    private static final String PREFIX = "triage-agent-";
    /** A process must not try its own locks: closing any channel to a file frees them. */
    private static final String OWN_PREFIX = PREFIX + Long.toHexString(new Random().nextLong()) + "-";

    private final Path folder;
    private final FileChannel lock;

    ScratchHomeFolder(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent.toAbsolutePath(), OWN_PREFIX);
        lock = FileChannel.open(folder.resolve("new"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        lock.lock();
        Files.move(folder.resolve("new"), folder.resolve("lock"));
        try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
            others.forEach(this::deleteIfAbandoned);
        }
    }

    Path newHome() throws IOException {
        return Files.createTempDirectory(folder, "home-");
    }

    /** Deletes what it can, and follows no link. */
    static void delete(Path tree) {
        File[] children = Files.isSymbolicLink(tree) ? null : tree.toFile().listFiles();
        if (children != null) {
            Stream.of(children).forEach(child -> delete(child.toPath()));
        }
        tree.toFile().delete();
    }

    @Override
    public void close() {
        delete(folder);
        try {
            lock.close();
        } catch (IOException e) {
            // Nothing was written, and the lock ends with the program.
        }
    }

    private void deleteIfAbandoned(Path other) {
        try {
            if (other.getFileName().toString().startsWith(OWN_PREFIX)
                    || !Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))) {
                return;
            }
            try (FileChannel theirs = FileChannel.open(other.resolve("lock"), StandardOpenOption.WRITE)) {
                if (theirs.tryLock() != null) {
                    delete(other);
                }
            }
        } catch (IOException | OverlappingFileLockException e) {
            // Another run is making or deleting it.
        }
    }
}
