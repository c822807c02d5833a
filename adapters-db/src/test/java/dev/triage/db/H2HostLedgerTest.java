package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.triage.db.jdbc.Database;
import dev.triage.domain.InvalidInput;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class H2HostLedgerTest extends HostLedgerContract {
    @Override
    protected void configure(HikariDataSource pool) {
        pool.setJdbcUrl("jdbc:h2:mem:" + UUID.randomUUID());
    }

    @Override
    protected String sessionQuery() {
        return "SELECT CURRENT_SCHEMA, session_id, isolation_level, contains_uncommitted FROM information_schema.sessions WHERE session_id = SESSION_ID()";
    }

    @Override
    protected Database.Role readerRole() {
        return Database.Role.OWNER;
    }

    @Test
    void itWorksInPostgresCompatibilityMode() {
        close();
        try (HikariDataSource compatible = new HikariDataSource()) {
            compatible.setJdbcUrl("jdbc:h2:mem:" + UUID.randomUUID() + ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE");
            database = ((JdbcLedgerDatabase) LedgerDatabases.on(compatible, "triage", "tester")).database();
            lock();
            startRun(run.task());
            aTicketIsStoredWithItsAttemptFieldsAndCost();
            close();
        }
    }

    @Test
    void anotherKindOfDatabaseIsRefusedByName() {
        DatabaseMetaData about = answering(DatabaseMetaData.class, Map.of("getDatabaseProductName", "MySQL"));
        Connection connection = answering(Connection.class, Map.of("getMetaData", about, "getAutoCommit", true));

        assertThatThrownBy(() -> LedgerDatabases.on(
                        answering(DataSource.class, Map.of("getConnection", connection)), "triage", "tester"))
                .isInstanceOf(InvalidInput.class)
                .hasMessage("A ledger needs PostgreSQL or H2, and this DataSource is MySQL.");
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                H2HostLedgerTest.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answers.get(method.getName())));
    }
}
