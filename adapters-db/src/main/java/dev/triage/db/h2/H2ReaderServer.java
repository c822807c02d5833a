package dev.triage.db.h2;

import dev.triage.ports.LedgerBusyException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Optional;
import org.h2.engine.SysProperties;
import org.h2.tools.Server;
import org.jspecify.annotations.Nullable;

/**
 * Lets readers in while a writer has the file. It listens on loopback and answers only to a secret that is kept in an
 * owner-only file. H2's own AUTO_SERVER would listen everywhere, and close the database before a run's last save.
 *
 * <p>H2 takes the address to listen on only from a JVM-wide property. Unless that says loopback, no port is opened.
 */
final class H2ReaderServer implements Closeable {
    private static final String LOOPBACK = "127.0.0.1";

    private static final String NO_PORT = "none";

    private final LedgerFolder folder;
    private final @Nullable Server server;

    private H2ReaderServer(LedgerFolder folder, @Nullable Server server) {
        this.folder = folder;
        this.server = server;
    }

    static H2ReaderServer open(LedgerFolder folder) throws SQLException, IOException {
        Files.createFile(folder.address(), LedgerFolder.OWNER_ONLY);
        if (!LOOPBACK.equals(SysProperties.BIND_ADDRESS)) {
            Files.writeString(folder.address(), NO_PORT + "\n");
            return new H2ReaderServer(folder, null);
        }
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        String secret = HexFormat.of().formatHex(random);
        Server server = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon", "-key", secret, folder.h2Name())
                .start();
        Files.writeString(folder.address(), "jdbc:h2:tcp://" + LOOPBACK + ":" + server.getPort() + "/" + secret + "\n");
        return new H2ReaderServer(folder, server);
    }

    /** Empty while the writer is starting or ending. */
    static Optional<String> url(LedgerFolder folder) throws IOException {
        try {
            String line = Files.readString(folder.address());
            if (line.equals(NO_PORT + "\n")) {
                throw new LedgerBusyException(
                        "A program has the ledger at " + folder.path() + " open, and lets no reader in. Wait for it"
                                + " to close the ledger, or start it with -Dh2.bindAddress=" + LOOPBACK + ".");
            }
            return line.endsWith("\n") ? Optional.of(line.strip()) : Optional.empty();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(folder.address());
        if (server != null) {
            server.stop();
        }
    }
}
