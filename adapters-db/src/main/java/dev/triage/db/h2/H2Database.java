package dev.triage.db.h2;

import static java.util.Objects.requireNonNull;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.HeldLock;
import dev.triage.db.jdbc.LockedDatabase;
import dev.triage.db.jdbc.Migrations;
import dev.triage.db.jdbc.SqlDialect;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Remedy;
import dev.triage.ports.Feed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.flywaydb.core.api.FlywayException;
import org.h2.api.ErrorCode;
import org.springframework.dao.DataAccessException;
import org.springframework.util.FileSystemUtils;

/** A ledger in a folder. With no writer, a reader opens the file itself; with one, it asks the writer. */
public final class H2Database implements Database {

    private final LedgerFolder folder;

    public H2Database(Path folder) {
        this.folder = new LedgerFolder(folder.toAbsolutePath().normalize());
        if (name().contains(";") || name().contains("\\")) {
            throw new InvalidInput("A ledger cannot be kept at " + name() + ": H2 takes no path with ; or \\ in it.");
        }
        if (Files.isRegularFile(folder)) {
            throw new InvalidInput(name() + " is a file.", Remedy.NAME_A_FOLDER);
        }
    }

    @Override
    public String name() {
        return folder.path().toString();
    }

    /** A folder that we may not look into counts, so that the user hears of the real cause. */
    @Override
    public boolean exists() {
        return !Files.notExists(folder.data());
    }

    @Override
    public LockedDatabase lock(String holder) {
        try {
            return LockedFolderDatabase.open(folder, holder);
        } catch (IOException | SQLException | DataAccessException | FlywayException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public HeldLock lockFeed(Feed feed) {
        existing();
        try {
            return FolderLock.take(folder, folder.lockOf(feed), EXPORT);
        } catch (IOException e) {
            throw folder.failure(e);
        }
    }

    /** An empty ledger that a failed copy left would pass for a backup. */
    @Override
    public <T> T create(String holder, Function<LockedDatabase, T> fill) {
        if (exists()) {
            return Database.super.create(holder, fill);
        }
        AtomicReference<T> result = new AtomicReference<>();
        try (FolderLock unused = FolderLock.take(folder, holder)) {
            folder.replaceData(draft -> {
                try (LockedDatabase locked = LockedFolderDatabase.open(draft, holder)) {
                    result.set(fill.apply(locked));
                }
            });
            return requireNonNull(result.get());
        } catch (IOException | SQLException | DataAccessException | FlywayException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public <T> T read(Role role, Work<T> work) {
        existing();
        try {
            return FileInUseRetry.run(() -> readOnce(role, work));
        } catch (IOException | SQLException | DataAccessException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public void writeWithoutLock(Work<?> work) {
        try {
            FileInUseRetry.run(() -> {
                try (Connection owner =
                        connect(LedgerFolder.OWNER, () -> folder.connectToWrite(";IFEXISTS=TRUE;MAX_COMPACT_TIME=0"))) {
                    work.commitOn(owner);
                    DataFile.leave(owner);
                    return true;
                }
            });
        } catch (IOException | SQLException | DataAccessException e) {
            throw folder.failure(e);
        }
    }

    /** A reader gets the file itself, read-only, only while no writer has it open. */
    @Override
    public SqlDialect dialect() {
        return new H2Dialect(reader -> !reader.isReadOnly());
    }

    private <T> T readOnce(Role role, Work<T> work) throws SQLException, IOException {
        try (Connection owner = connectToRead(LedgerFolder.OWNER)) {
            if (Migrations.upToDate(owner, name())) {
                if (role == Role.OWNER) {
                    return work.on(owner);
                }
                try (Connection auditor = connectToRead(LedgerFolder.AUDITOR)) {
                    return work.on(auditor);
                }
            }
        }
        if (!Files.isWritable(folder.path()) || !Files.isWritable(folder.data())) {
            return readACopy(role, work);
        }
        lock(UPGRADE).close();
        return readOnce(role, work);
    }

    /** A read-only backup from an earlier release cannot be migrated where it is. */
    private <T> T readACopy(Role role, Work<T> work) throws IOException {
        LedgerFolder scratch = new LedgerFolder(Files.createTempDirectory("triage-"));
        try (InputStream backup = Files.newInputStream(folder.data())) {
            Files.copy(backup, scratch.data());
            return new H2Database(scratch.path()).read(role, work);
        } finally {
            FileSystemUtils.deleteRecursively(scratch.path());
        }
    }

    private Connection connectToRead(String user) throws SQLException, IOException {
        return connect(user, () -> FileSeal.openChecked(folder, user));
    }

    /** The file comes first: an address that a dead writer left may be another program's by now. */
    private Connection connect(String user, FileOpener file) throws SQLException, IOException {
        try {
            return file.open();
        } catch (SQLException e) {
            if (e.getErrorCode() != ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw e;
            }
            return DriverManager.getConnection(H2ReaderServer.url(folder).orElseThrow(() -> e), user, "");
        }
    }

    private interface FileOpener {
        Connection open() throws SQLException, IOException;
    }
}
