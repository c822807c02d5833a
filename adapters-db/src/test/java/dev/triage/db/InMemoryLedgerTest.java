package dev.triage.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.ports.out.Ledger;
import dev.triage.ports.out.LedgerDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class InMemoryLedgerTest {
    @Test
    void itIsPrivateAndLastsUntilItIsClosed() throws SQLException {
        String url;
        try (LedgerDatabase one = LedgerDatabases.inMemory("tester");
                LedgerDatabase other = LedgerDatabases.inMemory("tester")) {
            try (Ledger ledger = one.open("a test");
                    Connection connection = ledger.jobDatabase().dataSource().getConnection()) {
                ledger.runs().start("run");
                url = connection.getMetaData().getURL();
            }

            assertThat(url).startsWith("jdbc:h2:mem:");
            assertThat(runs(one)).isOne();
            assertThat(runs(other)).isZero();
        }

        assertThatThrownBy(() -> DriverManager.getConnection(url + ";IFEXISTS=TRUE", "owner", ""))
                .hasMessageContaining("not found");
    }

    private static long runs(LedgerDatabase database) {
        return database.audit().read(it -> it.runs().count());
    }
}
