package dev.triage.db.h2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.db.LedgerContract;
import dev.triage.db.jdbc.Database;
import dev.triage.db.jdbc.Migrations;
import dev.triage.domain.FailureKind;
import dev.triage.domain.InvalidInput;
import dev.triage.domain.Resolved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;

class H2LedgerTest extends LedgerContract {
    @TempDir
    Path temp;

    @Override
    protected Database newDatabase() {
        return new H2Database(temp.resolve(UUID.randomUUID().toString()));
    }

    @Test
    void onlyTheOwnerCanReadItsFiles() throws IOException {
        try (Stream<Path> files = Files.walk(folder().path())) {
            assertThat(files.toList())
                    .hasSize(4)
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .endsWith("------"));
        }
    }

    @Test
    void thePortAnswersOnlyToTheSecret() throws Exception {
        String url = H2ReaderServer.url(folder()).orElseThrow();
        assertThat(url).startsWith("jdbc:h2:tcp://127.0.0.1:");
        DriverManager.getConnection(url, LedgerFolder.OWNER, "").close();
        String byName = url.substring(0, url.lastIndexOf('/') + 1) + folder().h2Name();
        assertThatThrownBy(() -> DriverManager.getConnection(byName, LedgerFolder.OWNER, ""))
                .isInstanceOf(SQLException.class);
    }

    @Test
    void whatIsForgottenIsGoneFromTheBytes() throws IOException {
        admit(report("A", "hunter2-secret", 0), report("B", "stays-here", 0));
        answer(new Resolved.Failure(FailureKind.INVALID_OUTPUT, "hunter2-secret", List.of("hunter2-secret")));
        answer(ok("hunter2-secret"));
        assertThat(bytes()).contains("hunter2-secret");
        ledger.reports().forget(named("A"));
        locked.close();
        assertThat(bytes()).doesNotContain("hunter2").contains("stays-here");
        assertThat(Files.getPosixFilePermissions(folder().data()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        lock();
        assertThat(rows("SELECT report_key FROM audit_reports")).containsExactly("B");
    }

    /** H2 checks the list of chunks only in a file without this mark; see {@link DataFile}. */
    @Test
    void aClosedFileIsNeverMarkedAsNeedingNoCheck() throws IOException {
        admit(report("A", "stays-here", 0));
        locked.close();

        assertThat(Files.readString(folder().data(), ISO_8859_1)
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .startsWith("H:2,")
                .doesNotContain("clean:1");
        lock();
        assertThat(rows("SELECT report_key FROM audit_reports")).containsExactly("A");
    }

    @Test
    void aFileThatIsMostlyWasteShrinksAtItsClose() throws IOException {
        admit(report("A", "stays-here", 0));
        while (Files.size(folder().data()) < 3_000_000) {
            ledger.runs().start("run");
        }
        locked.close();

        assertThat(Files.size(folder().data())).isLessThan(1_000_000);
        lock();
        assertThat(rows("SELECT report_key FROM audit_reports")).containsExactly("A");
    }

    @Test
    void aLedgerFromANewerReleaseKeepsEveryByte() throws IOException {
        new JdbcTemplate(locked.dataSource())
                .update("UPDATE \"flyway_schema_history\" SET \"version\" = '99' WHERE \"version\" = '1'");
        locked.close();
        locked = null;
        byte[] before = Files.readAllBytes(folder().data());
        assertThatThrownBy(() -> database.lock("run")).hasMessageContaining("newer release");
        assertThat(folder().data()).hasBinaryContent(before);
    }

    @Test
    void anOlderLedgerIsMigratedWholeEvenAfterAMigrationThatDied() throws IOException {
        database = newDatabase();
        DataSource old = folder().dataSource(LedgerFolder.OWNER, "");
        Migrations.flyway(old).target("1").load().migrate();
        new JdbcTemplate(old).update("INSERT INTO intake_problem VALUES (1, '/a.csv', 2, 'kept')");
        Files.writeString(
                Files.createDirectory(folder().path().resolve("ledger.draft")).resolve("ledger.mv.db"), "half a file");
        assertThat(rows("SELECT message FROM audit_intake_problems")).containsExactly("kept");
    }

    @Test
    void aFileThatIsNoLedgerIsNamedAndLeftAlone() throws IOException {
        database = newDatabase();
        Files.createDirectory(folder().path());
        Files.writeString(folder().data(), "not a database ".repeat(1_000));
        assertThatThrownBy(() -> database.lock("run"))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContainingAll(database.name(), "Restore it");
        assertThat(folder().data()).hasContent("not a database ".repeat(1_000));
    }

    @Test
    void aCopyThatFailsLeavesNoLedger() {
        Database target = newDatabase();
        assertThatThrownBy(() -> target.create("copy", into -> Integer.parseInt("fails")))
                .isInstanceOf(NumberFormatException.class);
        assertThat(target.exists()).isFalse();
    }

    private LedgerFolder folder() {
        return new LedgerFolder(Path.of(database.name()));
    }

    private String bytes() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder().path())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
        }
        return all.toString();
    }
}
