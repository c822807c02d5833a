package dev.triage.db.h2;

import dev.triage.db.jdbc.LedgerErrors;
import dev.triage.ports.Feed;
import dev.triage.ports.LedgerException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Stream;
import org.h2.api.ErrorCode;
import org.h2.engine.Constants;
import org.h2.jdbcx.JdbcDataSource;
import org.springframework.util.FileSystemUtils;

/** The files of an embedded ledger. */
record LedgerFolder(Path path) {
    static final String OWNER = "owner";
    static final String AUDITOR = "auditor";

    private static final Set<PosixFilePermission> PRIVATE_FOLDER = PosixFilePermissions.fromString("rwx------");
    private static final Set<PosixFilePermission> PRIVATE_FILE = PosixFilePermissions.fromString("rw-------");
    static final FileAttribute<?> OWNER_ONLY = PosixFilePermissions.asFileAttribute(PRIVATE_FILE);

    /** No trace file, since it would quote reports. The run closes the database itself, after its last save. */
    static final String SETTINGS = ";TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64";

    /** A host program may bring a newer one, as Spring Boot does. */
    static final boolean OWN_H2_VERSION = Constants.FULL_VERSION.startsWith("2.3.");

    /** A newer H2 loses synced commits in a crash once it reuses file space. */
    private static final String FILE_SETTINGS = SETTINGS + (OWN_H2_VERSION ? "" : ";REUSE_SPACE=FALSE");

    Path data() {
        return path.resolve("ledger.mv.db");
    }

    Path lock() {
        return path.resolve("lock");
    }

    Path lockOf(Feed feed) {
        return path.resolve("lock-feed-" + feed.name());
    }

    /** Where readers find the writer, while there is one. */
    Path address() {
        return path.resolve("address");
    }

    /** There while the data file may hold bytes that were forgotten. */
    Path erasureMark() {
        return path.resolve("to-erase");
    }

    /** On the {@code retry:} file system, an interrupt does not close the file. */
    String h2Name() {
        return "retry:" + path.resolve("ledger");
    }

    /** No password: the file's permissions guard it, and the secret in {@link #address} guards the port. Only the owner may give the settings. */
    JdbcDataSource dataSource(String user, String settings) {
        JdbcDataSource source = new JdbcDataSource();
        source.setUrl("jdbc:h2:" + h2Name() + (user.equals(OWNER) ? FILE_SETTINGS : "") + settings);
        source.setUser(user);
        return source;
    }

    /** H2 shares an open file within a JVM, so while a reader here has it read-only, a writer must wait as for another process. */
    Connection connectToWrite(String settings) throws SQLException {
        Connection connection = dataSource(OWNER, settings).getConnection();
        if (connection.isReadOnly()) {
            connection.close();
            throw new SQLException("A reader has the file open", null, ErrorCode.DATABASE_ALREADY_OPEN_1);
        }
        return connection;
    }

    /** A folder that holds other things keeps its permissions; each file of ours is private anyway. */
    void create() throws IOException {
        Files.createDirectories(path);
        try (Stream<Path> entries = Files.list(path)) {
            if (entries.findAny().isEmpty() && Files.getOwner(path).getName().equals(System.getProperty("user.name"))) {
                Files.setPosixFilePermissions(path, PRIVATE_FOLDER);
            }
        }
    }

    interface Rewrite {
        void into(LedgerFolder draft) throws IOException, SQLException;
    }

    /** Swaps in a new data file once it is whole, since H2 can neither migrate nor compact in a transaction. */
    void replaceData(Rewrite rewrite) throws IOException, SQLException {
        LedgerFolder draft = new LedgerFolder(draft());
        Files.createDirectory(draft.path, PosixFilePermissions.asFileAttribute(PRIVATE_FOLDER));
        try {
            rewrite.into(draft);
            Files.setPosixFilePermissions(draft.data(), PRIVATE_FILE);
            force(draft.data());
            Files.move(draft.data(), data(), StandardCopyOption.ATOMIC_MOVE);
            force(path);
        } finally {
            FileSystemUtils.deleteRecursively(draft.path);
        }
    }

    void clearWhatACrashLeft() throws IOException {
        Files.deleteIfExists(address());
        FileSystemUtils.deleteRecursively(draft());
    }

    LedgerException failure(Throwable failure) {
        return LedgerErrors.failure(path.toString(), failure);
    }

    private Path draft() {
        return path.resolve("ledger.draft");
    }

    private static void force(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            channel.force(true);
        }
    }
}
