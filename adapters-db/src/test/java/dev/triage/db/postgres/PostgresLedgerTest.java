package dev.triage.db.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.db.LedgerContract;
import dev.triage.db.jdbc.Database;
import dev.triage.domain.FailureKind;
import dev.triage.domain.Resolved;
import dev.triage.domain.intake.ReportChange;
import dev.triage.ports.LedgerBusyException;
import dev.triage.standin.ScratchPostgres;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

@EnabledIf(ScratchPostgres.AVAILABLE)
class PostgresLedgerTest extends LedgerContract {
    private static final AtomicInteger SCHEMAS = new AtomicInteger();
    private static ScratchPostgres postgres;

    private final List<String> notes = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void createDatabase() {
        postgres = new ScratchPostgres();
    }

    @AfterAll
    static void dropDatabase() {
        postgres.close();
    }

    @Override
    protected Database newDatabase() {
        String schema = "ledger" + SCHEMAS.incrementAndGet();
        postgres.sql("CREATE SCHEMA " + schema + " AUTHORIZATION " + postgres.name);
        return new PostgresDatabase(
                PostgresDataSource.at(
                        new PostgresUrl(postgres.url() + "&currentSchema=" + schema),
                        Map.of("TRIAGE_DB_PASSWORD", ScratchPostgres.PASSWORD)),
                new OutageRetry(Duration.ofSeconds(30), notes::add),
                notes::add);
    }

    @Test
    void textThatPostgresRefusesIsStoredWithAMarkInItsPlace() {
        admit(report("A", "one", 0), report("B", "two", 0));
        String odd = "a\0b\ud800c😀";
        answer(new Resolved.Failure(FailureKind.REFUSED, odd, List.of(odd)), ok(odd));
        assertThat(rows("""
                SELECT message FROM audit_errors UNION ALL SELECT reason FROM audit_reports WHERE state = 'failed'
                UNION ALL SELECT field_value FROM audit_fields WHERE field = 'summary'""")).hasSize(3).containsOnly("a\ufffdb\ufffdc😀");
    }

    @Test
    void aKeyTooLongForABTreeIsStoredAndFoundAgain() {
        String key =
                Stream.generate(() -> UUID.randomUUID().toString()).limit(200).collect(Collectors.joining());
        assertThat(admit(report(key, "one", 0))).containsExactly(ReportChange.NEW);
        assertThat(admit(report(key, "one", 0))).doesNotContain(ReportChange.NEW);
    }

    @Test
    void aWriteThatIsStartedOverAfterItsCommitTakesEffectOnce() {
        JdbcTemplate jdbc = new JdbcTemplate(locked.dataSource());
        var transactions = new TransactionTemplate(new DataSourceTransactionManager(locked.dataSource()));
        Supplier<Integer> write = locked.exactlyOnce(jdbc, () -> jdbc.update("UPDATE run SET probes = probes + 1"));
        transactions.executeWithoutResult(status -> {
            assertThat(write.get()).isOne();
            status.setRollbackOnly();
        });
        assertThat(Stream.of(1, 2).map(again -> transactions.execute(status -> write.get())))
                .containsExactly(1, 1);
        assertThat(rows("SELECT probes FROM audit_runs")).containsExactly("1");
    }

    @Test
    void aWriterWhoseConnectionsAreCutCarriesOnAndTakesItsLockAgain() throws InterruptedException {
        admit(report("A", "one", 0));
        postgres.sql(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '" + postgres.name + "'");
        assertThat(answer(ok("kept"))).hasSize(1);
        while (!database.read(Database.Role.OWNER, database.dialect()::hasWriter)) {
            Thread.sleep(20);
        }
        assertThatThrownBy(() -> database.lock("retry")).isInstanceOf(LedgerBusyException.class);
        assertThat(rows("SELECT state FROM audit_reports")).containsExactly("resolved");
    }

    @Test
    void aServerThatStaysAwayIsAFailureAfterOneWait() {
        OutageRetry outages = new OutageRetry(Duration.ofSeconds(1), notes::add);
        AtomicInteger tries = new AtomicInteger();
        Supplier<Integer> down = () -> {
            tries.incrementAndGet();
            throw new IllegalStateException(new SQLException("refused", "08001"));
        };
        assertThatThrownBy(() -> outages.retryOnOutage(down)).hasRootCauseMessage("refused");
        assertThat(tries.getAndSet(0)).isGreaterThan(1);
        assertThatThrownBy(() -> outages.retryOnOutage(down)).hasRootCauseMessage("refused");
        assertThat(tries).hasValue(1);
        assertThat(notes).singleElement().asString().contains("Waiting");
    }

    @Test
    void aSchemaWithOtherTablesIsLeftAlone() {
        Database taken = newDatabase();
        postgres.sql("CREATE TABLE ledger" + SCHEMAS.get() + ".customers (id INT)");
        assertThatThrownBy(() -> taken.lock("run")).hasMessageContaining("currentSchema=triage");
        assertThat(postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'ledger" + SCHEMAS.get() + "'"))
                .containsExactly("customers");
    }
}
