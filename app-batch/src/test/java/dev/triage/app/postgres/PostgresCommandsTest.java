package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace.Result;
import dev.triage.app.Workspace.Started;
import dev.triage.standin.ScratchPostgres;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(ScratchPostgres.AVAILABLE)
class PostgresCommandsTest extends OnPostgres {
    @Test
    void onlyACommandThatReadsReportsCreatesALedger() {
        for (String command : List.of("status", "list", "sql", "retry", "run", "forget a", "copy --to other")) {
            assertThat(work.triage(command.split(" ")).exits(2).err())
                    .contains("There is no ledger at " + postgres.url());
        }
        work.triage("check").exits(0);
        work.triage("run", work.reports("a"), "--dry-run").exits(0);
        assertThat(postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                .isEmpty();
        assertThat(work.triage("run", work.reports("a")).exits(0).err())
                .contains("Created a new ledger at " + postgres.url());
    }

    @Test
    void theDemoTakesAUrlToo() {
        work.triage("demo", "--db", postgres.url()).exits(0);
        assertThat(work.count("SELECT COUNT(*) FROM audit_runs")).isEqualTo(2);
    }

    @Test
    void aPasswordInTheUrlWorksAndIsNeverPrinted() {
        work.env.remove("TRIAGE_DB_PASSWORD");
        String url = postgres.url() + "&password=" + ScratchPostgres.PASSWORD;
        String reports = work.reports("a", "b:refusal");
        List<Result> results = List.of(
                work.triage("run", reports, "--db", url).exits(1),
                work.triage("status", "--db", url).exits(0),
                work.triage("check", "--db", url).exits(0),
                work.triage("status", "--db", url + "x").exits(3),
                work.triage("status", "--db", url.replace("/triage_", "/no_")).exits(3),
                work.triage("status", "--bd", url).exits(2),
                work.triage("status", url).exits(2),
                work.triage("import", url, "--db", url));
        assertThat(results.get(0).err()).contains("triage status --db '" + postgres.url() + "'");
        assertThat(results.get(3).err()).contains("password authentication failed", "TRIAGE_DB_PASSWORD");
        assertThat(results)
                .allSatisfy(result -> assertThat(result.out() + result.err()).doesNotContain(ScratchPostgres.PASSWORD));
        assertThat(postgres.sql("SELECT schema_to_xml('public', TRUE, TRUE, '')")
                        .get(0))
                .contains("Report a")
                .doesNotContain(ScratchPostgres.PASSWORD);
    }

    @Test
    void aLedgerMovesToPostgresAndBackAndEveryCommandSaysTheSame() {
        work.triage("run", work.reports("a", "b:refusal", "c:529", "d:blank,ok"), "--tries", "1", "--db", "first")
                .exits(1);
        work.triage("copy", "--db", "first", "--to", postgres.url()).exits(0);
        work.triage("copy", "--to", "second").exits(0);
        for (String command : List.of("list", "show d", "runs", "export")) {
            assertThat(Stream.of(postgres.url(), "second"))
                    .allSatisfy(db -> assertThat(work.triage((command + " --format json --db " + db).split(" "))
                                    .exits(0)
                                    .out())
                            .isEqualTo(work.triage((command + " --format json --db first").split(" "))
                                    .out()));
        }
        assertThat(work.triage("export", "--new", "--format", "jsonl").exits(0).jsonLines())
                .hasSize(2);
        assertThat(work.triage("export", "--new", "--format", "jsonl").exits(0).jsonLines())
                .isEmpty();
        work.triage("retry", "a").exits(0);
        assertThat(work.triage("forget", "a").exits(0).err()).contains("VACUUM", "backups");
        assertThat(postgres.sql("SELECT schema_to_xml('public', TRUE, TRUE, '')")
                        .get(0))
                .doesNotContain("Report a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fast", "immediate"})
    @EnabledIfEnvironmentVariable(named = "TEST_POSTGRES_CTL", matches = ".+")
    void aRunCarriesOnThroughARestartAndPaysForNothingTwice(String mode) throws Exception {
        work.api.latency(Duration.ofMillis(100));
        Started run = work.start("run", work.reports(200, "ok"), "--concurrency", "4");
        waitUntil(() -> work.api.answers() >= 20);
        assertThat(work.triage("retry").exits(4).err())
                .contains("`triage run`, process " + run.process().pid());
        ScratchPostgres.server("restart -m " + mode);
        run.await().exits(0);
        assertThat(work.api.answers()).isEqualTo(200);
        assertThat(work.sql("SELECT outcome, resolved, attempts FROM audit_runs"))
                .containsExactly("completed 200 200");
        assertThat(work.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(200);
    }

    @Test
    void aRunWaitsOutAServerThatComesBackReadOnlyAndPaysForNothingTwice() throws Exception {
        work.api.latency(Duration.ofMillis(100));
        Started run = work.start("run", work.reports(100, "ok"), "--concurrency", "4");
        waitUntil(() -> work.api.answers() >= 12);
        // As with a demoted primary, a session that starts now stays read-only for good.
        postgres.sql("ALTER ROLE " + postgres.name + " SET default_transaction_read_only = on");
        postgres.sql(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '" + postgres.name + "'");
        waitUntil(() -> Files.readString(run.err()).contains("Waiting"));
        Thread.sleep(1_000);
        postgres.sql("ALTER ROLE " + postgres.name + " RESET default_transaction_read_only");

        run.await().exits(0);
        assertThat(work.api.answers()).isEqualTo(100);
        assertThat(work.sql("SELECT outcome, resolved, attempts FROM audit_runs"))
                .containsExactly("completed 100 100");
    }

    @Test
    void aRunThatLosesItsLockToAnotherSavesItsResultsAndHalts() throws Exception {
        work.api.latency(Duration.ofMillis(200));
        Started run = work.start("run", work.reports(400, "ok"), "--concurrency", "4");
        waitUntil(() -> work.api.answers() >= 8);
        postgres.sql("""
                SELECT pg_terminate_backend(pid), pg_advisory_lock(classid::bigint << 32 | objid::bigint), pg_sleep(2)
                FROM pg_locks WHERE locktype = 'advisory'
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""");
        assertThat(run.await().exits(3).err()).contains("another run took the ledger");
        assertThat(work.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(work.api.answers());
    }
}
