package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.SqlValues;
import dev.triage.domain.health.RunOutcome;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

/** A ledger on a host program's pool does all that any ledger does, and the host notices nothing. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class HostLedgerContract extends LedgerContract {
    /** Enough for a copy, which has two ledgers open. */
    private static final int POOL_SIZE = 5;

    protected final HikariDataSource pool = new HikariDataSource();
    private List<String> sessionsAtStart;

    protected abstract void configure(HikariDataSource pool);

    /** Gives one row with all that a session could keep. */
    protected abstract String sessionQuery();

    @BeforeAll
    void startHost() throws SQLException {
        pool.setMaximumPoolSize(POOL_SIZE);
        pool.setAutoCommit(false);
        pool.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");
        configure(pool);
        Flyway.configure().dataSource(pool).load().migrate();
        sessionsAtStart = sessions();
    }

    @AfterAll
    void stopHost() {
        pool.close();
    }

    @Override
    protected Database newDatabase() {
        return ((JdbcLedgerDatabase) LedgerDatabases.on(pool, newSchema(), "tester")).database();
    }

    @Test
    void theHostsSessionsAndMigrationsAreAsTheyWere() throws SQLException {
        admit(report("A", "one", 0));
        answer(ok("first"));
        assertThat(rows("SELECT state FROM audit_reports")).containsExactly("resolved");
        close();

        assertThat(sessions()).isEqualTo(sessionsAtStart);
        Flyway host = Flyway.configure().dataSource(pool).load();
        assertThat(host.info().all()).extracting(it -> it.getScript()).containsExactly("V1__host.sql");
    }

    @Test
    void itNeitherJoinsNorEndsTheHostsTransaction() {
        close();
        var joining = new TransactionAwareDataSourceProxy(pool);
        JdbcTemplate host = new JdbcTemplate(joining);
        String schema = newSchema();

        new TransactionTemplate(new DataSourceTransactionManager(pool)).executeWithoutResult(status -> {
            host.update("INSERT INTO customer VALUES (1)");
            try (Ledger opened = LedgerDatabases.on(joining, schema, "tester").open("the host")) {
                opened.runs().start("run");
            }
            assertThat(SqlValues.number(host, "SELECT COUNT(*) FROM customer")).isOne();
            status.setRollbackOnly();
        });

        assertThat(SqlValues.number(host, "SELECT COUNT(*) FROM customer")).isZero();
        assertThat(SqlValues.number(host, "SELECT COUNT(*) FROM " + schema + ".audit_runs"))
                .isOne();
    }

    @Test
    void theLockIsSeenFromAnotherHandleUntilItIsClosed() {
        close();
        String schema = newSchema();
        LedgerDatabase other = LedgerDatabases.on(pool, schema, "tester");
        try (Ledger first = LedgerDatabases.on(pool, schema, "tester").open("the first")) {
            first.runs().start("run");
            assertThatThrownBy(() -> other.open("the second"))
                    .isInstanceOf(LedgerBusyException.class)
                    .hasMessageContaining("the first");
            assertThat(lastOutcome(other)).isEqualTo(RunOutcome.RUNNING);
        }

        assertThat(lastOutcome(other)).isEqualTo(RunOutcome.LOST);
        other.open("the second").close();
    }

    @Test
    void theHostsOwnSchemaAndAnOddNameAreRefused() {
        assertThatThrownBy(() -> LedgerDatabases.on(pool, "public", "tester").open("a test"))
                .hasMessageContaining("has other tables");
        assertThatThrownBy(() -> LedgerDatabases.on(pool, "a\"b", "tester")).hasMessageContaining("cannot name");
    }

    private static RunOutcome lastOutcome(LedgerDatabase database) {
        return database.audit().read(it -> it.runs().findFirst().orElseThrow().outcome());
    }

    private static String newSchema() {
        return "Ledger_" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** Takes all of the pool's connections at once, so it also finds one that was not given back. */
    private List<String> sessions() throws SQLException {
        List<Connection> all = new ArrayList<>();
        List<String> sessions = new ArrayList<>();
        while (all.size() < POOL_SIZE) {
            all.add(pool.getConnection());
        }
        for (Connection connection : all) {
            try (connection) {
                sessions.add(connection.getAutoCommit() + " "
                        + SqlValues.on(connection).queryForList(sessionQuery()));
            }
        }
        return sessions.stream().sorted().toList();
    }
}
