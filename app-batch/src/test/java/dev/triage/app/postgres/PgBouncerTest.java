package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace.Started;
import dev.triage.standin.ScratchPgBouncer;
import dev.triage.standin.ScratchPostgres;
import java.sql.Connection;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

@EnabledIf(ScratchPgBouncer.AVAILABLE)
class PgBouncerTest extends OnPostgres {
    @ParameterizedTest
    @ValueSource(strings = {"server_round_robin = 0", "server_round_robin = 1"})
    void transactionModeIsRefusedBeforeAnyCallAndLeavesNoLockOrSetting(String order) throws Exception {
        try (ScratchPgBouncer pooler = new ScratchPgBouncer(postgres, work.folder, "pool_mode = transaction", order)) {
            DataSource other = new DriverManagerDataSource(pooler.url(), postgres.name, ScratchPostgres.PASSWORD);
            try (Connection one = other.getConnection();
                    Connection two = other.getConnection()) {
                for (Connection client : List.of(one, two)) { // Makes the pooler open two sessions.
                    client.setAutoCommit(false);
                    client.createStatement().execute("SELECT 1");
                }
                one.commit();
                two.commit();
            }

            for (String options : List.of("", "&prepareThreshold=0")) {
                assertThat(work.triage("run", work.reports("a"), "--db", pooler.url() + options)
                                .exits(2)
                                .err())
                        .contains("transaction mode", "session mode");
            }

            assertThat(work.api.requests()).isZero();
            assertThat(new JdbcTemplate(other).queryForObject("SHOW enable_seqscan", String.class))
                    .isEqualTo("on");
            work.triage("run", work.reports("a")).exits(0);
        }
    }

    @Test
    void sessionModeWorksWithASchemaAndTheLockEndsWithTheRun() throws Exception {
        postgres.sql("CREATE SCHEMA ledger AUTHORIZATION " + postgres.name);
        try (ScratchPgBouncer pooler = new ScratchPgBouncer(postgres, work.folder, "pool_mode = session")) {
            logIn(pooler.url() + "&currentSchema=ledger", ScratchPostgres.PASSWORD);
            Started run = work.start("run", work.reports("a:hang,ok"));
            waitUntil(() -> work.api.calls("a") > 0 || !run.process().isAlive());
            work.triage("run").exits(4);

            run.process().destroyForcibly().waitFor();
            waitUntil(() -> work.triage("runs").out().contains("lost"));
            work.triage("run").exits(0);
            assertThat(work.sql("SELECT state FROM audit_reports")).containsExactly("resolved");
        }
        assertThat(postgres.sql("SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = '" + postgres.name + "'"))
                .containsExactly("ledger");
    }
}
