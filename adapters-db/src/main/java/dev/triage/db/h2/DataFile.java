package dev.triage.db.h2;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.MVStoreTool;

/**
 * Closes and compacts the file without H2's own orderly close. That one reuses space which the stored list of chunks still
 * names, and marks the file so that the next open checks only its newest chunks. Now and then, such a file does not open
 * ("Double mark"). Left unmarked, the file has its whole list checked at each open, as after a crash.
 */
final class DataFile {
    /** Later runs reuse the waste, so a copy is worth its time only when it saves much. */
    private static final double LEAST_LIVE_SHARE = 1.0 / 3;

    private static final long NEGLIGIBLE_BYTES = 2 << 20;

    private DataFile() {}

    /** H2 puts off the write of a commit, and a crash would lose it. */
    static void sync(Connection owner) throws SQLException {
        try (Statement statement = owner.createStatement()) {
            statement.execute("CHECKPOINT SYNC");
        }
    }

    static void shutDown(Connection owner) throws SQLException {
        sync(owner);
        FileSeal.apply(owner);
        sync(owner);
        try (Statement statement = owner.createStatement()) {
            statement.execute("SHUTDOWN IMMEDIATELY");
        }
    }

    /** Syncs, and shuts the file if this connection opened it, and not a writer. */
    static void leave(Connection owner) throws SQLException {
        try (Statement statement = owner.createStatement()) {
            ResultSet sessions = statement.executeQuery("SELECT COUNT(*) FROM information_schema.sessions");
            if (sessions.next() && sessions.getInt(1) == 1) {
                shutDown(owner);
            } else {
                sync(owner);
            }
        }
    }

    static boolean mostlyWaste(Connection owner, LedgerFolder folder) throws SQLException, IOException {
        if (Files.size(folder.data()) < NEGLIGIBLE_BYTES) {
            return false;
        }
        double live = 1;
        try (Statement statement = owner.createStatement();
                ResultSet percentages = statement.executeQuery("""
                        SELECT setting_value FROM information_schema.settings
                        WHERE setting_name IN ('info.FILL_RATE', 'info.CHUNKS_FILL_RATE')""")) {
            while (percentages.next()) {
                live *= percentages.getInt(1) / 100.0;
            }
        }
        return live < LEAST_LIVE_SHARE;
    }

    /** The old file stays locked until it is replaced, so that nothing is written to it after it was read. */
    static void compact(LedgerFolder folder) throws IOException, SQLException {
        if (!LedgerFolder.OWN_H2_VERSION) {
            compactACopy(folder);
            return;
        }
        try (MVStore old = new MVStore.Builder()
                .fileName(folder.data().toString())
                .readOnly()
                .open()) {
            folder.replaceData(draft -> {
                try (MVStore compact =
                        new MVStore.Builder().fileName(draft.data().toString()).open()) {
                    MVStoreTool.compact(old, compact);
                    FileSeal.apply(compact);
                }
            });
        }
    }

    /** A newer H2 compacts a file only in its place, which takes room for one more copy. */
    private static void compactACopy(LedgerFolder folder) throws IOException, SQLException {
        try (FileChannel old = FileChannel.open(folder.data())) {
            old.lock(0, Long.MAX_VALUE, true);
            folder.replaceData(draft -> {
                Files.copy(Channels.newInputStream(old), draft.data());
                MVStoreTool.compact(draft.data().toString(), false);
            });
        }
    }

    static void compactIfThereIsRoom(LedgerFolder folder) throws SQLException {
        try {
            compact(folder);
        } catch (IOException | MVStoreException e) {
            // The ledger is whole, only larger than it need be, and the next run tries again.
        }
    }
}
