package dev.triage.app.job.messagebatch;

import dev.triage.app.Workspace;
import dev.triage.app.Workspace.Result;
import dev.triage.db.LedgerDatabases;
import dev.triage.ports.out.Ledger;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.jdbc.core.JdbcTemplate;

/** What the tests of message batches share. */
abstract class MessageBatchTestBase {
    @RegisterExtension
    final Workspace user = new Workspace();

    Result run(String... args) {
        return user.triage(Stream.concat(Stream.of("run", "--backend", "batches"), Stream.of(args))
                .toArray(String[]::new));
    }

    /** Leaves the reports in a message batch that is in progress. */
    Result submit(String file) {
        user.api.batches().hold();
        return run(file, "--no-wait").exits(0);
    }

    List<String> states() {
        return user.sql("SELECT state, COUNT(*) FROM audit_reports GROUP BY state ORDER BY state");
    }

    List<String> batches() {
        return user.sql("SELECT state, requests FROM audit_batches ORDER BY batch_number");
    }

    /** As if every message batch had been sent, and had gone missing if it has, so long ago. */
    void pass(Duration time) {
        try (Ledger ledger = LedgerDatabases.inFolder(user.folder.resolve("triage-db"), "test")
                .open("a test")) {
            new JdbcTemplate(ledger.jobDatabase().dataSource())
                    .update(
                            "UPDATE message_batch SET sent_at = ?1, missing_since = CASE WHEN missing_since IS NOT NULL THEN CAST(?1 AS TIMESTAMP WITH TIME ZONE) END",
                            OffsetDateTime.now(ZoneOffset.UTC).minus(time));
        }
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(20);
        }
    }
}
