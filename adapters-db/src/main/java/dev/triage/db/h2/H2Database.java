package dev.triage.db.h2;

import static java.util.Objects.requireNonNull;

import dev.triage.db.Database;
import dev.triage.db.LockedDatabase;
import dev.triage.db.Migrations;
import dev.triage.db.SqlDialect;
import dev.triage.domain.InvalidInput;
import java.io.IOException;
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

/** A ledger in a folder. With no writer, a reader opens the file itself; with one, it asks the writer. */
public final class H2Database implements Database {
    static final String READ_ONLY = ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE";

    static {
        ReaderPort.keepToLoopback();
        // H2 would hash every value that passes through, in the hope of meeting it again.
        System.setProperty("h2.objectCache", "false");
    }

    private final LedgerFolder folder;

    public H2Database(Path folder) {
        this.folder = new LedgerFolder(folder.toAbsolutePath().normalize());
        if (name().contains(";") || name().contains("\\")) {
            throw new InvalidInput("A ledger cannot be kept at " + name() + ": H2 takes no path with ; or \\ in it.");
        }
        if (Files.isRegularFile(folder)) {
            throw new InvalidInput(name() + " is a file. --db names the folder of a ledger.");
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
    public LockedDatabase lock(String command) {
        try {
            return LockedH2.open(folder, command);
        } catch (IOException | SQLException | DataAccessException | FlywayException e) {
            throw folder.failure(e);
        }
    }

    /** An empty ledger that a failed copy left would pass for a backup. */
    @Override
    public <T> T create(String command, Function<LockedDatabase, T> fill) {
        if (exists()) {
            return Database.super.create(command, fill);
        }
        AtomicReference<T> result = new AtomicReference<>();
        try (RunLock unused = RunLock.take(folder, command)) {
            folder.replaceData(draft -> {
                try (LockedDatabase locked = LockedH2.open(draft, command)) {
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
            return Contention.waitOut(() -> readOnce(role, work));
        } catch (IOException | SQLException | DataAccessException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public void note(Work<?> work) {
        try {
            Contention.waitOut(() -> {
                try (Connection owner = connect(LedgerFolder.OWNER, ";IFEXISTS=TRUE;MAX_COMPACT_TIME=0")) {
                    owner.setAutoCommit(false);
                    work.on(owner);
                    owner.commit();
                    DataFile.leave(owner);
                    return true;
                }
            });
        } catch (IOException | SQLException | DataAccessException e) {
            throw folder.failure(e);
        }
    }

    @Override
    public SqlDialect engine() {
        return new H2Dialect();
    }

    private <T> T readOnce(Role role, Work<T> work) throws SQLException, IOException {
        try (Connection owner = connect(LedgerFolder.OWNER, READ_ONLY)) {
            if (Migrations.upToDate(owner, name())) {
                if (role == Role.OWNER) {
                    return work.on(owner);
                }
                try (Connection auditor = connect(LedgerFolder.AUDITOR, READ_ONLY)) {
                    return work.on(auditor);
                }
            }
        }
        lock("upgrade").close();
        return readOnce(role, work);
    }

    /** The file comes first: an address that a dead writer left may be another program's by now. */
    private Connection connect(String user, String settings) throws SQLException, IOException {
        try {
            return folder.dataSource(user, settings).getConnection();
        } catch (SQLException e) {
            if (e.getErrorCode() != ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw e;
            }
            return DriverManager.getConnection(ReaderPort.url(folder).orElseThrow(() -> e), user, "");
        }
    }
}
