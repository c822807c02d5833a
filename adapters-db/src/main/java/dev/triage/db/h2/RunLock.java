package dev.triage.db.h2;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.triage.ports.LedgerBusy;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Set;

/** An operating system lock, so it frees itself when its process dies. The file says who has it. */
final class RunLock implements Closeable {
    private final FileChannel channel;

    private RunLock(FileChannel channel) {
        this.channel = channel;
    }

    static RunLock take(LedgerFolder folder, String command) throws IOException {
        folder.create();
        FileChannel channel = FileChannel.open(
                folder.lock(),
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE),
                LedgerFolder.OWNER_ONLY);
        if (!tryLock(channel)) {
            try (InputStream holder = Channels.newInputStream(channel)) {
                throw new LedgerBusy("Another run holds the ledger at " + folder.path() + ": "
                        + new String(holder.readAllBytes(), UTF_8).strip() + ". Wait for it to end.");
            }
        }
        String holder = "`triage " + command + "`, process "
                + ProcessHandle.current().pid() + ", since " + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "\n";
        channel.truncate(channel.write(UTF_8.encode(holder)));
        folder.clearWhatACrashLeft();
        return new RunLock(channel);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
