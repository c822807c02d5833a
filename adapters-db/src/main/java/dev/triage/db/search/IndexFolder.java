package dev.triage.db.search;

import dev.triage.domain.TextDigest;
import dev.triage.ports.LedgerException;
import dev.triage.ports.out.IndexSource;
import dev.triage.ports.out.SearchIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** The files of a search index, which only their owner can read. */
public record IndexFolder(Path path) implements SearchIndex {
    static final String LOCK = "lock";
    private static final Set<PosixFilePermission> PRIVATE_FOLDER = PosixFilePermissions.fromString("rwx------");
    private static final Set<PosixFilePermission> PRIVATE_FILE = PosixFilePermissions.fromString("rw-------");

    /** The operating system's lock keeps out only other processes. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    /** For a ledger that has no folder of its own. */
    public static IndexFolder inCache(Map<String, String> env, String ledgerName) {
        String cache = env.getOrDefault("XDG_CACHE_HOME", "");
        Path root = cache.isBlank()
                ? Path.of(env.getOrDefault("HOME", System.getProperty("user.home")), ".cache")
                : Path.of(cache);
        return new IndexFolder(root.resolve("triage/index-" + Long.toHexString(TextDigest.of(ledgerName))));
    }

    @Override
    public boolean exists() {
        try {
            return Files.isDirectory(path)
                    && files().stream()
                            .anyMatch(file -> file.getFileName().toString().startsWith("segments_"));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public Searcher open(IndexSource source, boolean keep, LongPredicate goOn) {

        return locked(() -> {
            try {
                return IndexUpdate.inFolder(path, source, keep, goOn);
            } finally {
                for (Path file : files()) {
                    Files.setPosixFilePermissions(file, PRIVATE_FILE);
                }
            }
        });
    }

    @Override
    public void erase() {
        if (Files.isDirectory(path)) {
            locked(this::deleteFiles);
        }
    }

    private interface FileWork<T> {
        T run() throws IOException;
    }

    private boolean deleteFiles() throws IOException {
        for (Path file : files()) {
            FileSystemUtils.deleteRecursively(file);
        }
        return true;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> !file.endsWith(LOCK)).toList();
        }
    }

    private <T> T locked(FileWork<T> work) {
        try {
            Files.createDirectories(path, PosixFilePermissions.asFileAttribute(PRIVATE_FOLDER));
            synchronized (MONITORS.computeIfAbsent(path.toRealPath(), folder -> new Object())) {
                try (FileChannel lock = FileChannel.open(
                                path.resolve(LOCK),
                                Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
                                PosixFilePermissions.asFileAttribute(PRIVATE_FILE));
                        FileLock ignored = lock.lock()) {
                    return work.run();
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw failure(e);
        }
    }

    private LedgerException failure(Exception cause) {
        return new LedgerException("Cannot use the search index at " + path + ": " + cause, cause);
    }
}
