package dev.triage.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A ledger in a folder, as a host program in another JVM meets it. */
class SecondProcessTest {
    @TempDir
    Path temp;

    @Test
    void openingALedgerTwiceInOneJvmKeepsItsLock() throws IOException {
        Path folder = temp.resolve("ledger");
        try (Ledger unused = LedgerDatabases.inFolder(folder, "tester").open("the first")) {
            for (Path same : new Path[] {folder, Files.createSymbolicLink(temp.resolve("link"), folder)}) {
                assertThatThrownBy(
                                () -> LedgerDatabases.inFolder(same, "tester").open("the second"))
                        .isInstanceOf(LedgerBusyException.class)
                        .hasMessageContaining("the first");
            }

            assertThat(firstLine(startHost(folder))).contains("Another run holds", "the first");
        }
    }

    @Test
    void aLibraryChangesNothingJvmWideAndOpensNoPort() throws IOException {
        Process host = startHost(temp);
        try {
            assertThat(firstLine(host)).isEqualTo("new properties [], driver's log level null, H2 servers 0, runs 1");
            assertThatThrownBy(() ->
                            LedgerDatabases.inFolder(temp, "tester").audit().read(it -> it.overview()))
                    .isInstanceOf(LedgerBusyException.class)
                    .hasMessageContaining("lets no reader in");
        } finally {
            host.destroyForcibly().onExit().join();
        }
    }

    private static Process startHost(Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Host.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static String firstLine(Process process) throws IOException {
        return process.inputReader(UTF_8).readLine();
    }

    /** Opens the ledger, says what that changed, and keeps it until its input ends. */
    static final class Host {
        public static void main(String[] args) throws IOException {
            Logger driverLog = Logger.getLogger("org.postgresql");
            java.util.TimeZone.getDefault(); // The JDK sets user.timezone at its first use.
            Set<String> before = System.getProperties().stringPropertyNames();
            LedgerDatabases.onPostgres(
                    "jdbc:postgresql://127.0.0.1/never-used", Map.of(), "host", notice -> {}, why -> {});
            LedgerDatabase database = LedgerDatabases.inFolder(Path.of(args[0]), "host");
            try (Ledger ledger = database.open("the host")) {
                ledger.runs().start("run");
                Set<String> added = new TreeSet<>(System.getProperties().stringPropertyNames());
                added.removeAll(before);
                long servers = Thread.getAllStackTraces().keySet().stream()
                        .filter(it -> it.getName().startsWith("H2 TCP"))
                        .count();
                System.out.println("new properties " + added + ", driver's log level " + driverLog.getLevel()
                        + ", H2 servers " + servers + ", runs "
                        + database.audit().read(it -> it.runs().count()));
                System.in.readAllBytes();
            } catch (LedgerBusyException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
