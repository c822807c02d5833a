package dev.triage.db.h2;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.LedgerErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** An operating system lock, so it frees itself when its process dies. The file says who has it. */
final class FolderLock implements HeldLock {
    /**
     * Closing any channel on a file frees the lock that this process has on it. So there is one channel for each file,
     * which stays open for as long as anyone in this JVM has the lock.
     */
    private static final Map<Path, FileChannel> CHANNELS = new HashMap<>();

    private static final Map<Path, String> HOLDERS = new HashMap<>();

    private final Path realPath;
    private final FileChannel channel;

    private FolderLock(Path realPath, FileChannel channel) {
        this.realPath = realPath;
        this.channel = channel;
    }

    /** Takes the writer's lock. */
    static FolderLock take(LedgerFolder folder, String holder) throws IOException {
        folder.create();
        FolderLock lock = take(folder, folder.lock(), holder);
        try {
            folder.clearWhatACrashLeft();
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    static FolderLock take(LedgerFolder folder, Path file, String holder) throws IOException {
        Path realPath = folder.path().toRealPath().resolve(file.getFileName());
        synchronized (CHANNELS) {
            FileChannel channel = CHANNELS.get(realPath);
            if (channel == null) {
                channel = FileChannel.open(
                        file,
                        Set.of(StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE),
                        LedgerFolder.OWNER_ONLY);
                CHANNELS.put(realPath, channel);
            }
            FolderLock lock = new FolderLock(realPath, channel);
            try {
                lock.acquire(folder, holder);
                return lock;
            } catch (OverlappingFileLockException heldInThisJvm) {
                // The holder is not read from the file, since an interrupt during a read closes the channel.
                throw LedgerErrors.busy(folder.path().toString(), HOLDERS.getOrDefault(realPath, "this process"));
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        }
    }

    private void acquire(LedgerFolder folder, String holder) throws IOException {
        if (channel.tryLock() == null) {
            String other = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8);
            throw LedgerErrors.busy(folder.path().toString(), other.strip());
        }
        String description =
                LedgerErrors.describeHolder(holder) + ", since " + Instant.now().truncatedTo(ChronoUnit.SECONDS);
        HOLDERS.put(realPath, description);
        channel.truncate(channel.write(UTF_8.encode(description + "\n")));
    }

    @Override
    public void close() {
        synchronized (CHANNELS) {
            if (CHANNELS.remove(realPath, channel)) {
                HOLDERS.remove(realPath);
            }
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
