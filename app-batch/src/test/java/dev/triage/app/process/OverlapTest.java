package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two processes at one ledger. */
class OverlapTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aSecondRunNamesTheFirstAndTheReadersPortIsOnLoopback() throws Exception {
        Started first = user.start("run", user.reports("a:hang"));
        ProcessWatcher.until(first, () -> user.api.requests() == 1);

        assertThat(user.triage("run").exits(4).err())
                .contains("`triage run`, process " + first.process().pid());
        assertThat(user.sql("SELECT outcome FROM audit_runs")).containsExactly("running");

        assumeTrue(Files.exists(Path.of("/proc/net/tcp")), "only Linux lists its sockets there");
        String address =
                Files.readString(user.folder.resolve("triage-db/address")).strip();
        int port = URI.create(address.substring("jdbc:h2:".length())).getPort();
        assertThat(listeningOn(port)).singleElement().isIn("0100007F", "0000000000000000FFFF00000100007F");
    }

    @Test
    void sqlAnswersAllThroughARunFromBeforeItsStartToAfterItsEnd() throws Exception {
        user.triage("import", user.reports(300, "ok")).exits(0);
        user.api.latency(Duration.ofMillis(20));
        Started run = user.start("run", "--concurrency", "8");

        List<Long> seen = new ArrayList<>();
        while (run.process().isAlive()) {
            seen.add(user.count("SELECT COUNT(*) FROM audit_reports WHERE state = 'resolved'"));
            run.process().waitFor(20, TimeUnit.MILLISECONDS);
        }

        run.await().exits(0);
        assertThat(seen).isSorted().startsWith(0L).anyMatch(resolved -> resolved > 0 && resolved < 300);
        ProcessWatcher.assertEachHasItsOwnTicket(user, 300);
    }

    /** The addresses, as the kernel writes them. */
    private static List<String> listeningOn(int port) throws IOException {
        Pattern listening = Pattern.compile("(\\w+):%04X 0+:0000 0A ".formatted(port));
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            if (Files.exists(table)) {
                listening.matcher(Files.readString(table)).results().forEach(match -> addresses.add(match.group(1)));
            }
        }
        return addresses;
    }
}
