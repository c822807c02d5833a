package dev.triage.db.h2;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Optional;
import org.h2.tools.Server;

/**
 * Lets readers in while a writer has the file. It listens on loopback and answers only to a secret that is kept in an
 * owner-only file. H2's own AUTO_SERVER would listen everywhere, and close the database before a run's last save.
 */
final class ReaderPort implements Closeable {
    private static final String LOOPBACK = "127.0.0.1";

    private final LedgerFolder folder;
    private final Server server;

    private ReaderPort(LedgerFolder folder, Server server) {
        this.folder = folder;
        this.server = server;
    }

    static ReaderPort open(LedgerFolder folder) throws SQLException, IOException {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        String secret = HexFormat.of().formatHex(random);
        Server server = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon", "-key", secret, folder.h2Name())
                .start();
        Files.createFile(folder.address(), LedgerFolder.OWNER_ONLY);
        Files.writeString(folder.address(), "jdbc:h2:tcp://" + LOOPBACK + ":" + server.getPort() + "/" + secret + "\n");
        return new ReaderPort(folder, server);
    }

    /** H2 reads this once, as it loads. */
    static void keepToLoopback() {
        System.setProperty("h2.bindAddress", LOOPBACK);
    }

    /** Empty while the writer is starting or ending. */
    static Optional<String> url(LedgerFolder folder) throws IOException {
        try {
            return Optional.of(Files.readString(folder.address()))
                    .filter(line -> line.endsWith("\n"))
                    .map(String::strip);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(folder.address());
        server.stop();
    }
}
