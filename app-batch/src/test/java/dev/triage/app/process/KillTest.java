package dev.triage.app.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Started;
import dev.triage.db.h2.H2Database;
import dev.triage.db.jdbc.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** {@code kill -9}, again and again. The system properties {@code kills.*} make a long run of it: see docs/operations.md. */
class KillTest {
    private static final int INTAKE_CHUNK = 2_000;

    private final LongAdder kills = new LongAdder();
    private final LongAdder reports = new LongAdder();
    private final LongAdder printed = new LongAdder();
    private final LongAdder paidTwice = new LongAdder();
    private final AtomicLong mostAtOneKill = new AtomicLong();

    @Test
    void killsInTheMigrationInIntakeAndMidChunkLoseNothing() throws Exception {
        int midRun = Integer.getInteger("kills.midRun", 2);
        sideBySide(Integer.getInteger("kills.ledgers", 1), 2, (user, random) -> {
            Life life = new Life(user, INTAKE_CHUNK + 500, 32);
            Path draft = user.folder.resolve("triage-db/ledger.draft/ledger.mv.db");
            life.killWhen(() -> Files.exists(draft));
            long written = random.nextInt(200_000, 600_000);
            life.killWhen(() -> ProcessWatcher.sizeOf(ProcessWatcher.dataFile(user)) > written);
            user.api.latency(Duration.ofMillis(20));
            for (int kill = 0; kill < midRun; kill++) {
                long answers = user.api.answers() + random.nextInt(70, 70 + 1_600 / (midRun + 2));
                life.killWhen(() -> user.api.answers() >= answers);
            }
            life.finish();
        });
    }

    /** H2 reuses file space only after 45 s, and some of its versions lose commits from then on. */
    @Test
    @EnabledIfSystemProperty(named = "kills.late", matches = "\\d+")
    void killsAfterAMinuteOfWritingLoseNothing() throws Exception {
        int ledgers = Integer.getInteger("kills.late");
        sideBySide(ledgers, ledgers, (user, random) -> {
            Life life = new Life(user, 800, 2);
            user.api.latency(Duration.ofMillis(250));
            long answers = random.nextInt(500, 700); // At most eight a second.
            life.killWhen(() -> user.api.answers() >= answers);
            life.finish();
        });
    }

    private interface Story {
        void tell(Workspace user, Random random) throws Exception;
    }

    private void sideBySide(int ledgers, int atOnce, Story story) throws Exception {
        List<Callable<Void>> stories = IntStream.range(0, ledgers)
                .<Callable<Void>>mapToObj(seed -> () -> {
                    Workspace user = new Workspace();
                    user.beforeEach(null);
                    try {
                        story.tell(user, new Random(seed));
                        return null;
                    } finally {
                        user.afterEach(null);
                    }
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        List<Future<Void>> told = threads.invokeAll(stories);
        threads.shutdown();
        for (Future<Void> one : told) {
            one.get();
        }
        System.out.printf(
                "%s kills; %s reports, each with its own ticket; %s results printed before a kill, all stored;"
                        + " %s calls paid twice, at most %s at one kill%n",
                kills, reports, printed, paidTwice, mostAtOneKill);
    }

    /** One ledger, and one command that is given until it ends by itself. */
    private final class Life {
        private final Workspace user;
        private final int size;
        private final int window;
        private final String[] command;
        private long unrecorded;

        Life(Workspace user, int size, int window) {
            this.user = user;
            this.size = size;
            this.window = window;
            this.command =
                    new String[] {"run", user.reports(size, "ok"), "--concurrency", "" + window, "--format", "jsonl"};
        }

        void killWhen(Callable<Boolean> moment) throws Exception {
            Started run = user.start(command);
            ProcessWatcher.until(run, moment);
            run.process().destroyForcibly();
            String out = run.await().exits(137).out();
            kills.increment();
            if (Files.exists(ProcessWatcher.dataFile(user))) {
                ProcessWatcher.assertWholeChunks(user);
                assertThat(user.count("SELECT COUNT(*) FROM audit_reports")).isIn(0L, (long) INTAKE_CHUNK, (long) size);
                ProcessWatcher.assertPrintedResultsAreStored(user, out);
                printed.add(out.lines().count());
                long before = unrecorded;
                long recorded = user.count("SELECT COUNT(*) FROM audit_attempts WHERE ok");
                unrecorded = user.api.answers() - recorded;
                assertThat(unrecorded - before).as("calls lost by this kill").isBetween(0L, 2L * window);
                mostAtOneKill.accumulateAndGet(unrecorded - before, Math::max);
            }
        }

        void finish() {
            user.api.latency(Duration.ZERO);
            user.triage(command).exits(0);

            ProcessWatcher.assertEachHasItsOwnTicket(user, size);
            assertThat(user.sql("SELECT outcome FROM audit_runs ORDER BY run_id"))
                    .endsWith("lost", "completed")
                    .containsOnly("lost", "completed");
            assertThat(user.api.answers() - size)
                    .isLessThanOrEqualTo(user.count("SELECT SUM(unrecorded_at_most) FROM audit_runs"));
            assertThat(batchStatuses()).containsExactlyInAnyOrder("FAILED", "COMPLETED");
            reports.add(size);
            paidTwice.add(user.api.answers() - size);
        }

        private List<String> batchStatuses() {
            return new H2Database(ProcessWatcher.dataFile(user).getParent())
                    .read(
                            Database.Role.OWNER,
                            connection -> new JdbcTemplate(new SingleConnectionDataSource(connection, true))
                                    .queryForList(
                                            "SELECT status FROM batch_job_execution UNION SELECT status FROM batch_step_execution",
                                            String.class));
        }
    }
}
