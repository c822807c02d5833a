package dev.triage.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Making a backup, and what comes of a good or a bad restore. */
class BackupTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void aCutEmptyOrGarbageFileIsRefusedUntouchedAndAnOlderWholeOneOpens() throws IOException {
        Path file = user.folder.resolve("triage-db/ledger.mv.db");
        user.triage("run", user.reports(20, "ok")).exits(0);
        byte[] older = Files.readAllBytes(file);
        user.triage("run", user.reports(200, "ok")).exits(0);
        byte[] whole = Files.readAllBytes(file);

        List<byte[]> damaged = new ArrayList<>();
        for (int length : new int[] {
            0, 100, 8192, 12288, whole.length / 2 + 1, whole.length / 8192 * 4096, older.length, whole.length - 16384
        }) {
            damaged.add(Arrays.copyOf(whole, length));
        }
        damaged.add(Arrays.copyOf(Arrays.copyOf(whole, whole.length / 2), whole.length));
        damaged.add(new byte[whole.length]);
        damaged.add("not a database ".repeat(1_000).getBytes(java.nio.charset.StandardCharsets.UTF_8));
        for (byte[] bytes : damaged) {
            Files.write(file, bytes);
            for (String command : List.of("status", "run reports.jsonl", "export --new", "copy --to backup")) {
                assertThat(user.triage(command.split(" ")).exits(2).err())
                        .as("%s on %d bytes", command, bytes.length)
                        .contains(file.toString(), "Restore it");
            }
            assertThat(file).hasBinaryContent(bytes);
        }
        assertThat(user.api.requests()).isEqualTo(200);

        Files.write(file, older);
        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(20);
    }

    @Test
    void aCopyAndACompactedFileAreSealedToo() throws IOException {
        user.triage("run", user.reports(200, "ok")).exits(0);
        user.triage("copy", "--to", "backup").exits(0);
        user.triage("forget", "r1").exits(0);
        for (String ledger : List.of("backup", "triage-db")) {
            Path file = user.folder.resolve(ledger + "/ledger.mv.db");
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 16384));
            assertThat(user.triage("status", "--db", ledger).exits(2).err()).contains("Restore it");
        }
    }

    @Test
    void aCopyDuringARunIsTheLedgerAtOneMoment() throws Exception {
        user.api.latency(Duration.ofMillis(20));
        Workspace.Started run = user.start("run", user.reports(3_000, "ok"), "--concurrency", "2");
        while (user.api.answers() < 20 && run.process().isAlive()) {
            Thread.sleep(20);
        }
        user.triage("copy", "--to", "backup").exits(0);
        assertThat(run.process().isAlive()).isTrue();

        assertThat(user.sql("""
                SELECT COUNT(*) > 0, COUNT(*) = (SELECT attempts FROM audit_runs),
                       COUNT(*) = (SELECT COUNT(*) FROM audit_reports WHERE state = 'resolved') FROM audit_attempts""", "--db", "backup")).containsExactly("true true true");
    }

    @Test
    void aReadOnlyBackupOfAnEarlierReleaseCanBeCopied() throws Exception {
        Path file = Files.createDirectory(user.folder.resolve("backup")).resolve("ledger.mv.db");
        try (InputStream released = new GZIPInputStream(
                Files.newInputStream(Path.of("../adapters-db/src/test/resources/format-4/h2/ledger.mv.db.gz")))) {
            Files.copy(released, file);
        }
        byte[] before = Files.readAllBytes(file);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--------"));
        Files.setPosixFilePermissions(file.getParent(), PosixFilePermissions.fromString("r-x------"));
        // Root ignores permissions, unless it gives that right up.
        List<String> wrapper = Files.isWritable(file) ? List.of("setpriv", "--bounding-set=-dac_override") : List.of();
        try {
            user.startUnder(wrapper, "copy", "--db", "backup", "--to", "triage-db")
                    .await()
                    .exits(0);
        } finally {
            Files.setPosixFilePermissions(file.getParent(), PosixFilePermissions.fromString("rwx------"));
        }
        assertThat(user.count("SELECT COUNT(*) FROM audit_attempts")).isEqualTo(12);
        assertThat(file).hasBinaryContent(before);
    }
}
