package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.json.JsonMapper;

/** Looks at a command in another process, and at what it leaves behind. */
final class ProcessWatcher {
    /** Only so that a broken build ends. */
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    private ProcessWatcher() {}

    static void until(Started run, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(LONGEST_WAIT);
        while (!condition.call()) {
            if (!run.process().isAlive() || Instant.now().isAfter(deadline)) {
                throw new AssertionError("waited in vain; stderr:\n" + Files.readString(run.err()));
            }
            LockSupport.parkNanos(Duration.ofMillis(3).toNanos());
        }
    }

    /** A negative id names a process group. */
    static void signal(String name, long id) throws Exception {
        assertThat(new ProcessBuilder("bash", "-c", "kill -s " + name + " -- " + id)
                        .start()
                        .waitFor())
                .isZero();
    }

    static long sizeOf(Path file) {
        return file.toFile().length();
    }

    static Path dataFile(Workspace user) {
        return user.folder.resolve("triage-db/ledger.mv.db");
    }

    /** Holds for reports that all succeed at once, if the ledger shows whole chunks only. */
    static void assertWholeChunks(Workspace user) {
        String[] counts = user.sql("""
                SELECT (SELECT COUNT(*) FROM audit_reports WHERE state = 'resolved' AND ticket IS NOT NULL) AS a,
                       (SELECT COUNT(*) FROM audit_attempts WHERE ok) AS b,
                       (SELECT COALESCE(SUM(resolved), 0) FROM audit_runs) AS c,
                       (SELECT COUNT(body) FROM audit_reports) AS d,
                       (SELECT COUNT(*) FROM audit_revisions) AS e""").get(0).split(" ", -1);
        assertThat(counts[0])
                .as("tickets, against attempts and the runs' counts")
                .isEqualTo(counts[1])
                .isEqualTo(counts[2]);
        assertThat(counts[3]).as("reports, against their texts").isEqualTo(counts[4]);
    }

    /** A kill may have cut the last line short. */
    static void assertPrintedResultsAreStored(Workspace user, String jsonl) {
        Set<String> stored = Set.copyOf(user.sql("SELECT report_key FROM audit_reports WHERE state = 'resolved'"));
        assertThat(jsonl.substring(0, jsonl.lastIndexOf('\n') + 1)
                        .lines()
                        .map(line -> JsonMapper.shared().readTree(line))
                        .filter(result -> result.get("ok").asBoolean())
                        .map(result -> result.get("key").asString())
                        .filter(key -> !stored.contains(key)))
                .as("results that were printed and are not in the ledger")
                .isEmpty();
    }

    static void assertEachHasItsOwnTicket(Workspace user, int reports) {
        assertWholeChunks(user);
        assertThat(user.sql("""
                SELECT COUNT(*), COUNT(DISTINCT report_key), COUNT(*) FILTER (WHERE ticket LIKE '%report ' || report_key || '"%')
                FROM audit_reports""")).containsExactly(reports + " " + reports + " " + reports);
    }
}
