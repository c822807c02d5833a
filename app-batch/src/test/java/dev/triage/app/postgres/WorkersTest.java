package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace.Started;
import dev.triage.standin.ScratchPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIf(ScratchPostgres.AVAILABLE)
class WorkersTest extends OnPostgres {
    @Test
    void aDeadWorkersReportsGoToTheOthersAndItsUnrecordedCallsAreOnRecord() throws Exception {
        List<Started> workers = workers(3);
        work.api.latency(Duration.ofMillis(100));
        Started manager = manage(work.reports(300, "ok"));
        waitUntil(() -> Stream.of("r10", "r110", "r210").allMatch(report -> work.api.calls(report) > 0));
        workers.get(0).process().destroyForcibly().waitFor();

        assertThat(manager.await().exits(0).err()).contains("Partitions: 3", "died. Reports handed to the others");
        assertThat(work.sql("SELECT outcome, resolved, unrecorded_at_most FROM audit_runs"))
                .containsExactly("completed 300 8");
        assertThat(work.triage("status").out()).contains("Up to 8 calls may be unrecorded");
        assertThat(work.api.answers()).isBetween(300L, 308L);
        assertOneTicketEach(300);
    }

    @Test
    void aStoppedWorkersReportsGoToAnotherWithWhatIsLeftOfTheirBudget() throws Exception {
        Started first = workers(1).get(0);
        work.api.latency(Duration.ofMillis(200));
        Started manager = manage(
                work.reports(200, "ok"), "--price", "claude-haiku-5-5=0/10", "--budget", "0.1", "--patience", "60s");
        waitUntil(() -> work.api.answers() >= 4);
        first.process().destroy();
        first.await().exits(3);
        work.api.latency(Duration.ZERO);
        workers(1);

        assertThat(manager.await().exits(3).err())
                .contains("was stopped. Reports handed to the others", "Halted (budget)");
        // A call costs $0.001 and reserves $0.04096, so $0.10 allows 60.
        assertThat(work.api.answers()).isEqualTo(60);
        assertThat(work.sql("SELECT resolved, unrecorded_at_most FROM audit_runs"))
                .containsExactly("60 0");
    }

    @Test
    void aWorkersHaltIsStoredWithTheEndOfItsStep() throws Exception {
        work.triage("import", work.reports("a:401")).exits(0);
        postgres.sql(
                "ALTER TABLE batch_step_execution ADD CHECK (step_name NOT LIKE '%partition%' OR status <> 'COMPLETED' OR exit_code = 'HALTED_AUTH')");
        workers(1);
        assertThat(work.triage("run", "--distributed").exits(3).err()).contains("Halted (auth): partition 1 of 1");
    }

    @Test
    void theManagerGivesTheSettingsAndTheWorkerTheKey() throws Exception {
        workers(1);
        work.env.remove("ANTHROPIC_API_KEY");
        work.api.keepRequests();
        work.write("brief.txt", "Be very brief.");
        String options = " --distributed --instructions brief.txt --model mine --price mine=0/10 --tries 2";
        work.triage(("run " + work.reports("a", "b:529") + options).split(" ")).exits(1);
        assertThat(work.api.keptRequests())
                .as("three attempts and a probe")
                .hasSize(4)
                .allSatisfy(sent -> assertThat(sent).contains("Be very brief.", "\"mine\""));
        assertThat(work.sql("SELECT resolved, retryable, cost_usd = 0.002 FROM audit_runs"))
                .containsExactly("1 1 true");
        assertThat(
                        postgres.sql(
                                "SELECT step_name || ' ' || read_count || ' ' || write_count FROM batch_step_execution WHERE step_name LIKE 'triage%'"))
                .containsExactlyInAnyOrder("triage 2 2", "triage:partition1 2 2");
        work.triage("retry", "a", "--distributed").exits(0);
        assertThat(work.api.calls()).containsAllEntriesOf(Map.of("a", 2, "b", 2));
    }

    @Test
    void aHaltInOnePartitionEndsThemAll() throws Exception {
        workers(2);
        work.api.latency(Duration.ofMillis(200));
        String[] reports = IntStream.range(0, 2_000)
                .mapToObj(n -> "r" + n + (n == 20 ? ":credit" : ""))
                .toArray(String[]::new);
        assertThat(work.triage("run", work.reports(reports), "--distributed")
                        .exits(3)
                        .err())
                .contains("Halted (billing): partition 1 of 2");
        assertThat(work.api.answers()).isLessThan(1_000).isEqualTo(work.count("SELECT resolved FROM audit_runs"));
    }

    @Test
    void eachPartitionSpendsItsShareOfTheBudgetAndNoMore() throws Exception {
        workers(2);
        String options = " --distributed --price claude-haiku-5-5=0/10 --budget 0.2";
        assertThat(work.triage(("run " + work.reports(400, "ok") + options).split(" "))
                        .exits(3)
                        .err())
                .contains("Halted (budget)");
        // A call costs $0.001 and reserves $0.04096, so a share of $0.10 allows 60.
        assertThat(work.sql("SELECT COUNT(*) FROM audit_attempts GROUP BY report_id > 200"))
                .containsExactly("60", "60");
    }

    @Test
    void sigtermAtTheManagerStopsTheRunWithAllItsCallsStored() throws Exception {
        workers(2);
        work.api.latency(Duration.ofMillis(200));
        Started manager = manage(work.reports(2_000, "ok"));
        waitUntil(() -> work.api.calls("r1") > 0 && work.api.calls("r1001") > 0);
        manager.process().destroy();
        manager.await().exits(3);
        assertThat(work.sql("SELECT outcome, attempts FROM audit_runs"))
                .containsExactly("stopped " + work.api.answers());
        assertThat(work.api.answers()).isLessThan(1_000);
    }

    @Test
    void aDeadManagersMessageStartsNoCall() throws Exception {
        Started frozen = workers(1).get(0);
        signal("STOP", frozen);
        Started manager = manage(work.reports(5, "ok"));
        waitUntil(() -> Files.readString(manager.err()).contains("Partitions: 1") && messages() == 1);
        manager.process().destroyForcibly().waitFor();
        waitUntil(() -> work.triage("runs").out().contains("lost"));
        signal("CONT", frozen);
        waitUntil(() -> messages() == 0);
        frozen.process().destroy();
        frozen.await().exits(0);
        assertThat(work.api.requests()).isZero();
    }

    @Test
    void aWorkerThatComesBackLateStoresItsCallsAndOverwritesNothing() throws Exception {
        Started late = workers(1).get(0);
        work.api.latency(Duration.ofMillis(500));
        Started manager = manage(work.reports(8, "ok"), "--patience", "6s");
        waitUntil(() -> work.api.requests() >= 4);
        signal("STOP", late);
        manager.await().exits(3);
        work.triage("run").exits(0);
        String tickets = "SELECT id || ' ' || ticket_attempt_id FROM revision ORDER BY id";
        List<String> before = postgres.sql(tickets);
        signal("CONT", late);
        waitUntil(() -> Files.readString(late.err()).contains("halted (signal)"));
        assertThat(postgres.sql(tickets)).isEqualTo(before);
        // A worker that was frozen for longer than the patience may send a probe as it wakes.
        assertThat(work.count("SELECT COUNT(*) + (SELECT SUM(probes) FROM audit_runs) FROM audit_attempts"))
                .isEqualTo(work.api.answers());
        assertThat(work.count("SELECT COUNT(*) FROM audit_attempts")).isGreaterThan(8);
        assertThat(work.count("SELECT SUM(unrecorded_at_most) FROM audit_runs")).isZero();
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "TEST_POSTGRES_CTL", matches = ".+")
    void allCarryOnThroughACrashOfTheDatabase() throws Exception {
        workers(2);
        work.api.latency(Duration.ofMillis(100));
        Started manager = manage(work.reports(300, "ok"));
        waitUntil(() -> work.api.answers() >= 40);
        ScratchPostgres.server("restart -m immediate");
        manager.await().exits(0);
        assertOneTicketEach(300);
        assertThat(work.api.answers()).isEqualTo(300);
    }

    @Test
    void whatCannotBeSpreadIsRefusedAndNoWorkerIsAHalt() {
        String reports = work.reports("a");
        assertThat(work.triage("run", reports, "--distributed", "--db", "folder")
                        .exits(2)
                        .err())
                .contains("PostgreSQL");
        assertThat(work.triage("worker", "--db", "folder").exits(2).err()).contains("PostgreSQL");
        assertThat(work.triage("run", reports, "--distributed", "--format", "jsonl")
                        .exits(2)
                        .err())
                .contains("export --new");
        assertThat(work.triage("run", reports, "--distributed", "--backend", "batches")
                        .exits(2)
                        .err())
                .contains("no workers");
        assertThat(work.triage("run", reports, "--distributed", "--patience", "1s")
                        .exits(3)
                        .err())
                .contains("triage worker");
        assertThat(work.folder.resolve("folder")).doesNotExist();
    }

    private List<Started> workers(int count) throws Exception {
        List<Started> workers = new ArrayList<>();
        while (workers.size() < count) {
            workers.add(work.start("worker", "--concurrency", "4"));
        }
        for (Started worker : workers) {
            waitUntil(() -> Files.readString(worker.err()).contains("Waiting for"));
        }
        return workers;
    }

    private Started manage(String... arguments) throws IOException {
        return work.start(Stream.concat(Stream.of("run", "--distributed"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private int messages() {
        return postgres.sql("SELECT message_id FROM batch_channel_message").size();
    }

    private void assertOneTicketEach(int reports) {
        assertThat(work.sql("""
                SELECT state, (SELECT COUNT(*) FROM audit_attempts a WHERE a.report_id = r.report_id AND ok)
                FROM audit_reports r""")).hasSize(reports).containsOnly("resolved 1");
    }

    private static void signal(String name, Started started) throws Exception {
        assertThat(new ProcessBuilder(
                                "sh",
                                "-c",
                                "kill -" + name + " " + started.process().pid())
                        .start()
                        .waitFor())
                .isZero();
    }
}
