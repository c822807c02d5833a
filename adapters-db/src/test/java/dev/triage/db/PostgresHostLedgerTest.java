package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.triage.ports.LedgerBusyException;
import dev.triage.ports.out.DueScope;
import dev.triage.ports.out.Ledger;
import dev.triage.standin.ScratchPostgres;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@EnabledIf(ScratchPostgres.AVAILABLE)
class PostgresHostLedgerTest extends HostLedgerContract {
    private ScratchPostgres postgres;

    @Override
    protected void configure(HikariDataSource pool) {
        postgres = new ScratchPostgres();
        pool.setJdbcUrl(postgres.url() + "&ApplicationName=shop");
        pool.setPassword(ScratchPostgres.PASSWORD);
        pool.setIsolateInternalQueries(true);
        pool.setConnectionInitSql(
                "SET synchronous_commit = off; SET idle_session_timeout = '1h'; SELECT pg_advisory_lock_shared(7)");
    }

    @AfterAll
    void dropDatabase() {
        postgres.close();
    }

    @Override
    protected String sessionQuery() {
        return """
                SELECT pg_backend_pid(), current_user, (SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings
                        WHERE name NOT LIKE 'plpgsql.%') AS settings,
                       (SELECT string_agg(objid::text, ' ') FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()) AS locks""";
    }

    @Test
    void aLedgerThatLostItsLockGivesOutNoMoreWork() {
        close();
        AtomicBoolean down = new AtomicBoolean();
        CompletableFuture<String> lost = new CompletableFuture<>();
        var host = new DriverManagerDataSource(postgres.url(), postgres.name, ScratchPostgres.PASSWORD) {
            @Override
            public Connection getConnection() throws SQLException {
                if (down.get()) {
                    throw new SQLException("refused", "08001");
                }
                return super.getConnection();
            }
        };
        try (Ledger first = LedgerDatabases.on(host, "contested", "tester", notice -> {}, lost::complete)
                .open("first")) {
            down.set(true);
            postgres.sql(
                    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name LIKE 'first,%'");
            try (Ledger second = LedgerDatabases.on(pool, "contested", "tester").open("second")) {
                down.set(false);
                assertThat(lost.join()).contains("another run took the ledger");

                assertThatThrownBy(() -> first.due().page(DueScope.DUE, 0)).isInstanceOf(LedgerBusyException.class);
                assertThat(second.due().page(DueScope.DUE, 0)).isEmpty();
            }
        }
    }
}
