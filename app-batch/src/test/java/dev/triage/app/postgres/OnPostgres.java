package dev.triage.app.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import dev.triage.standin.ScratchPostgres;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A workspace whose ledger is a new database on a real server. */
abstract class OnPostgres {
    @RegisterExtension
    final Workspace work = new Workspace();

    ScratchPostgres postgres;

    @BeforeEach
    void createDatabase() {
        work.env.put("TRIAGE_PATIENCE", "20s");
        postgres = new ScratchPostgres();
        logIn(postgres.url(), ScratchPostgres.PASSWORD);
    }

    @AfterEach
    void dropDatabase() {
        postgres.close();
    }

    void logIn(String url, String password) {
        work.env.put("TRIAGE_DB", url);
        work.env.put("TRIAGE_DB_PASSWORD", password);
    }

    static void waitUntil(Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("tries at a condition").isLessThan(3_000);
            Thread.sleep(20);
        }
    }
}
