package dev.triage.standin;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** The real PgBouncer, on loopback, in front of a {@link ScratchPostgres}. */
public final class ScratchPgBouncer implements AutoCloseable {
    /** For JUnit's {@code @EnabledIf}. */
    public static final String AVAILABLE = "dev.triage.standin.ScratchPgBouncer#available";

    private static final Path PROGRAM = Path.of(System.getenv().getOrDefault("TEST_PGBOUNCER", "/usr/sbin/pgbouncer"));

    private final Process process;
    private final String url;

    /** Keeps its files in the folder. The settings are lines of its configuration, such as {@code pool_mode = session}. */
    public ScratchPgBouncer(ScratchPostgres postgres, Path folder, String... settings)
            throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        URI server = URI.create(postgres.url().substring("jdbc:".length()));
        Path users = Files.writeString(
                folder.resolve("users"), "\"%s\" \"%s\"%n".formatted(postgres.name, ScratchPostgres.PASSWORD));
        Path config = Files.writeString(
                folder.resolve("pgbouncer.ini"),
                """
                [databases]
                * = host=%s port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                """.formatted(server.getHost(), server.getPort(), port, users) + String.join("\n", settings) + "\n");
        List<String> command = new ArrayList<>(List.of(PROGRAM.toString(), config.toString()));
        if (System.getProperty("user.name").equals("root")) { // It refuses to run as root.
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
            command.addAll(1, List.of("-u", "nobody"));
        }
        Path log = folder.resolve("pgbouncer.log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (!Files.readString(log).contains("process up")) {
            if (!process.isAlive()) {
                throw new IOException(Files.readString(log));
            }
            Thread.sleep(20);
        }
        url = postgres.url().replace(server.getAuthority(), "127.0.0.1:" + port);
    }

    /** Where {@code TEST_PGBOUNCER} names the program, a missing one fails the tests. */
    public static boolean available() {
        boolean installed = System.getenv("TEST_PGBOUNCER") != null || Files.isExecutable(PROGRAM);
        if (!installed) {
            System.err.println("Skipping tests that need PgBouncer: there is no " + PROGRAM + " (see .ci/pgbouncer).");
        }
        return ScratchPostgres.available() && installed;
    }

    public String url() {
        return url;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
