package dev.triage.db.h2;

import dev.triage.domain.InvalidInput;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.jspecify.annotations.Nullable;

/**
 * Tells a damaged file from one that a crash left. H2 treats both alike: it goes back to the last version that is whole,
 * without a word. So as the file is closed, its header is given the version that is on disk by then, and a file that
 * opens at an earlier one has lost a part.
 */
final class FileSeal {
    private static final String VERSION = "sealed";
    private static final int BLOCK_BYTES = 4096;
    private static final int HEADER_BYTES = 2 * BLOCK_BYTES;

    /** In a file that has lost all its versions, even our login is gone, or H2 tries to set up a new database. */
    private static final Set<Integer> NO_LEDGER = Set.of(
            ErrorCode.FILE_CORRUPTED_1,
            ErrorCode.FILE_VERSION_ERROR_1,
            ErrorCode.WRONG_USER_OR_PASSWORD,
            ErrorCode.DATABASE_IS_READ_ONLY);

    private FileSeal() {}

    static void apply(Connection owner) throws SQLException {
        storeOf(owner).ifPresent(FileSeal::apply);
    }

    static void apply(MVStore store) {
        store.commit();
        long version = store.getFileStore().lastChunkVersion();
        store.sync();
        store.executeFilestoreOperation(() -> {
            store.getStoreHeader().put(VERSION, version);
            // H2 seldom writes its header. It does at the next commit if it has this mark to take off.
            store.getStoreHeader().put("clean", 1);
        });
        store.setStoreVersion(store.getStoreVersion());
        store.commit();
    }

    /** Opens the file read-only, and refuses it if it is not whole. */
    static Connection openChecked(LedgerFolder folder, String user) throws SQLException, IOException {
        long size = Files.size(folder.data());
        if (size <= HEADER_BYTES) {
            throw damaged(folder, size == 0 ? "is empty" : "is cut short, or is no ledger", null);
        }
        Connection reader;
        try {
            reader =
                    folder.dataSource(user, ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE").getConnection();
        } catch (SQLException e) {
            if (NO_LEDGER.contains(e.getErrorCode())) {
                System.gc(); // H2 may have left the file open and locked, and only a collection frees it for a host's
                // next try.

                throw damaged(folder, "is damaged, or is no ledger", e);
            }
            throw e;
        }
        if (reader.isReadOnly()
                && storeOf(reader).filter(store -> lostAPart(store, size)).isPresent()) {
            reader.close();
            throw damaged(folder, "is cut short or damaged: a part of what was stored is missing", null);
        }
        return reader;
    }

    /** Release 0.1 wrote no seal. But H2 writes whole blocks, so a file that ends inside one was cut. */
    private static boolean lostAPart(MVStore store, long size) {
        if (!store.getStoreHeader().containsKey(VERSION)) {
            return size % BLOCK_BYTES != 0;
        }
        return store.getFileStore().lastChunkVersion() < DataUtils.readHexLong(store.getStoreHeader(), VERSION, 0);
    }

    private static Optional<MVStore> storeOf(Connection connection) throws SQLException {
        return connection.unwrap(JdbcConnection.class).getSession() instanceof SessionLocal session
                ? Optional.of(session.getDatabase().getStore().getMvStore())
                : Optional.empty();
    }

    private static InvalidInput damaged(LedgerFolder folder, String how, @Nullable SQLException cause) {
        return new InvalidInput(
                "The ledger's file " + folder.data() + " " + how + ". It is untouched.\nRestore it from a whole"
                        + " backup. Without one, move the folder away: a new ledger pays for every report again.",
                null,
                cause);
    }
}
