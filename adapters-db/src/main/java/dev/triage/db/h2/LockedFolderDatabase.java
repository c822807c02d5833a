package dev.triage.db.h2;

import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.ports.LedgerException;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcConnectionPool;
import org.h2.mvstore.MVStoreException;
import org.springframework.jdbc.core.JdbcTemplate;

/** A ledger in a folder, open for writing. One connection keeps the file open until the end. */
final class LockedFolderDatabase implements LockedDatabase {
    private final LedgerFolder folder;
    private final FolderLock lock;
    private final Connection connection;
    private final JdbcConnectionPool pool;
    private final H2ReaderServer readers;
    private final QueryMemoryGuard guard;

    private LockedFolderDatabase(LedgerFolder folder, FolderLock lock) throws SQLException, IOException {
        this.folder = folder;
        this.lock = lock;
        this.connection = FileInUseRetry.run(() -> folder.connectToWrite(";IFEXISTS=TRUE"));
        this.pool = JdbcConnectionPool.create(folder.dataSource(LedgerFolder.OWNER, ";IFEXISTS=TRUE"));
        this.readers = H2ReaderServer.open(folder);
        this.guard = new QueryMemoryGuard(connection);
    }

    static LockedFolderDatabase open(LedgerFolder folder, String holder) throws IOException, SQLException {

        FolderLock lock = FolderLock.take(folder, holder);
        try {

            if (!upToDate(folder)) {
                folder.replaceData(draft -> migrate(folder, draft));
            }
            return new LockedFolderDatabase(folder, lock);
        } catch (IOException | SQLException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public DataSource dataSource() {
        return pool;
    }

    @Override
    public void sync() {
        try {
            DataFile.sync(connection);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    @Override
    public void eraseDeletedRows() {
        try {
            Files.writeString(folder.erasureMark(), "");
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public LedgerException failure(Throwable cause) {
        return folder.failure(cause);
    }

    @Override
    public void close() {
        try (lock) {
            guard.close();
            readers.close();
            pool.dispose();
            boolean wasteful;
            try (connection) {
                wasteful = DataFile.mostlyWaste(connection, folder);
                DataFile.shutDown(connection);
            }
            if (Files.exists(folder.erasureMark())) {
                DataFile.compact(folder);
                Files.delete(folder.erasureMark());
            } else if (wasteful) {
                DataFile.compactIfThereIsRoom(folder);
            }
        } catch (IOException | SQLException | MVStoreException e) {
            throw failure(e);
        }
    }

    private static boolean upToDate(LedgerFolder folder) throws SQLException, IOException {
        if (Files.notExists(folder.data())) {
            return false;
        }
        try (Connection reader = FileInUseRetry.run(() -> FileSeal.openChecked(folder, LedgerFolder.OWNER))) {
            return Migrations.upToDate(reader, folder.path().toString());
        }
    }

    private static void migrate(LedgerFolder folder, LedgerFolder draft) throws IOException, SQLException {
        if (Files.exists(folder.data())) {
            Files.copy(folder.data(), draft.data());
        }
        DataSource source = draft.dataSource(LedgerFolder.OWNER, "");
        try (Connection keepsItOpen = source.getConnection();
                Statement statement = keepsItOpen.createStatement()) {
            Migrations.apply(source);
            statement.execute("CREATE USER IF NOT EXISTS " + LedgerFolder.AUDITOR + " PASSWORD ''");
            for (String view : new JdbcTemplate(source)
                    .queryForList(
                            "SELECT table_name FROM information_schema.views WHERE table_schema = 'PUBLIC'",
                            String.class)) {
                statement.execute("GRANT SELECT ON " + view + " TO " + LedgerFolder.AUDITOR);
            }
            DataFile.shutDown(keepsItOpen);
        }
    }
}
