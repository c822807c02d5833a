package dev.triage.db.h2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.LockedDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** H2 may write its file in the middle of a transaction, or of its commit. A kill can leave any such state behind. */
class CrashImageTest {
    private static final int ROWS = 5_000;

    @TempDir
    Path temp;

    @Test
    void aReaderOfAFileThatWasLeftMidTransactionSeesAllOfItOrNone() throws Exception {
        LedgerFolder live = new LedgerFolder(temp.resolve("live"));
        List<Path> images = new ArrayList<>();
        try (LockedDatabase locked = new H2Database(live.path()).lock("run");
                Connection connection = locked.dataSource().getConnection()) {
            JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            connection.setAutoCommit(false);
            jdbc.update("INSERT INTO intake_problem SELECT 1, 'a.csv', x, 'bad', NULL FROM SYSTEM_RANGE(1, ?)", ROWS);
            jdbc.update("UPDATE attempt_counter SET last_id = ?", ROWS);
            images.add(imageOf(locked, live));
            CompletableFuture<Void> commit = CompletableFuture.runAsync(() -> jdbc.execute("COMMIT"));
            while (!commit.isDone() && images.size() < 10) {
                images.add(imageOf(locked, live));
            }
            commit.join();
            images.add(imageOf(locked, live));
        }

        String none = "0 0";
        String all = ROWS + " " + ROWS;
        assertThat(images.stream().map(CrashImageTest::counts))
                .startsWith(none)
                .endsWith(all)
                .containsOnly(none, all);
    }

    private Path imageOf(LockedDatabase locked, LedgerFolder live) throws IOException {
        locked.sync();
        LedgerFolder image = new LedgerFolder(Files.createTempDirectory(temp, "image"));
        Files.copy(live.data(), image.data());
        return image.path();
    }

    private static String counts(Path image) {
        return new H2Database(image)
                .read(
                        Database.Role.OWNER,
                        connection -> new JdbcTemplate(new SingleConnectionDataSource(connection, true))
                                .queryForObject(
                                        "SELECT (SELECT COUNT(line) FROM intake_problem) || ' ' || last_id FROM attempt_counter",
                                        String.class));
    }
}
