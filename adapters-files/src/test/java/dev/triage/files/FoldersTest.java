package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.Checkpoint;
import dev.triage.domain.intake.IntakeOptions;
import dev.triage.domain.intake.Report;
import dev.triage.domain.intake.SourceRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @TempDir
    Path folder;

    @Test
    void aFolderIsReadInOrderAndWhatIsSkippedIsCounted(@TempDir Path outside) throws IOException {
        for (String name :
                List.of("b.txt", "a/z.md", ".git/c.txt", "~$a.xlsx", "shot.png", "old.zip", "run.sh", "db/d.txt")) {
            old(name, "Words");
        }
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        Files.createSymbolicLink(folder.resolve("out.txt"), Files.writeString(outside.resolve("e.txt"), "Private"));

        IntakeResult read = IntakeResult.of(folder.resolve("a/.."));

        assertThat(read.keys()).containsExactly("a/z.md", "b.txt");
        assertThat(read.reports().get(1).origin())
                .isEqualTo(new Report.Origin(folder.resolve("b.txt").toString(), true));
        assertThat(IntakeResult.of(folder).notes())
                .isEqualTo(Map.of(
                        "hidden files skipped",
                        2L,
                        "images skipped",
                        1L,
                        "archives skipped",
                        1L,
                        "files of other kinds skipped",
                        1L,
                        "database folders skipped",
                        1L,
                        "links to folders or to nothing, not followed",
                        1L,
                        "links that lead out of the folder, not followed (give each as a path to read it)",
                        1L));
    }

    @Test
    void aLinkToAFileInsideTheFolderGivesItsReportsOnce() throws IOException {
        Files.createSymbolicLink(folder.resolve("a.txt"), old("b.txt", "Words"));
        Files.createSymbolicLink(folder.resolve("latest.csv"), old(".store/monday", "id,title\n1,A"));
        Files.createSymbolicLink(folder.resolve("newest.csv"), Path.of("latest.csv"));
        Files.createSymbolicLink(folder.resolve("other.csv"), old("dump.dat", "id,title\n2,B"));
        Files.createSymbolicLink(folder.resolve("peek.txt"), old("db/address", "Private"));

        assertThat(IntakeResult.of(folder).keys()).containsExactly("b.txt", "1", "2");
    }

    @Test
    void triagesOwnFilesAreSkippedInAFolderAndReadWhenNamed() throws IOException {
        Path tickets = old("tickets.csv", "\ufeffkey,url,summary,severity,report_id,change\r\nA-1,,Slow,low,1,new\r\n");
        old("tickets.json", "[\n  {\"key\": \"A-1\", \"url\": null, \"summary\": \"Slow\", \"report_id\": 1}\n]");
        old("tickets.jsonl", "{\"key\":\"A-1\",\"url\":null,\"team\":\"web\",\"report_id\":1}\n");
        old("night.jsonl", "{\"key\":\"A-1\",\"ok\":true,\"value\":{\"summary\":\"Slow\"}}\n");
        old("triage.yml", "budget: 1");
        old("trial/ledger.mv.db", "H:2");
        old("trial/lock", "");
        old("trial/examples.txt", "Words");
        old("trial/address", "Private");
        old("theirs.csv", "key,url,summary,body\nB-1,,Slow,Very");

        IntakeResult read = IntakeResult.of(folder);

        assertThat(read.only().key()).isEqualTo("B-1");
        assertThat(read.notes()).isEqualTo(Map.of("files of triage's own skipped", 5L, "database folders skipped", 1L));
        assertThat(IntakeResult.of(tickets).keys()).containsExactly("A-1");
    }

    @Test
    void aMissingPathIsRefusedBeforeAnythingIsRead() {
        assertThatThrownBy(() -> IntakeResult.of(folder.resolve("gone")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("gone");
    }

    @Test
    void aStampFollowsAWholeFileAndSparesItUntilTheOptionsChange() throws IOException {
        old("a.txt", "Words");
        old("b.jsonl", "{\"title\":\"A\"}\n{}");
        IntakeResult first = IntakeResult.of(folder);
        List<Checkpoint> stamps = first.each(Checkpoint.class);

        IntakeResult second = IntakeResult.all(intake(IntakeOptions.NONE), stamps::contains);
        IntakeResult third =
                IntakeResult.all(intake(new IntakeOptions("desk", null, null, List.of())), stamps::contains);

        assertThat(stamps).containsExactly((Checkpoint) first.items().get(1));
        assertThat(second.keys()).hasSize(1).doesNotContain("a.txt");
        assertThat(second.notes()).containsEntry("unchanged files not read again", 1L);
        assertThat(third.keys()).contains("a.txt");
    }

    @Test
    void aFileThatGrowsWhileItIsReadGetsNoStamp() throws IOException {
        Path file = old("a.jsonl", "{\"title\":\"A\"}\n");
        FileReportSource intake = intake(IntakeOptions.NONE);

        assertThat(intake.next(stamp -> false)).isInstanceOf(SourceRecord.class);
        Files.writeString(file, "\n", StandardOpenOption.APPEND);

        assertThat(IntakeResult.all(intake, stamp -> false).each(Checkpoint.class))
                .isEmpty();
    }

    @Test
    void aFileWrittenInThisTickOfACoarseClockGetsNoStamp() throws IOException {
        Files.setLastModifiedTime(
                old("a.txt", "Words"), FileTime.from(Instant.now().getEpochSecond() + 1, TimeUnit.SECONDS));

        assertThat(IntakeResult.of(folder).items()).singleElement().isInstanceOf(Report.class);
    }

    private FileReportSource intake(IntakeOptions options) {
        return new FileReportSource(
                List.of(folder.toString()), InputStream.nullInputStream(), options, null, folder.resolve("db"));
    }

    private Path old(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.setLastModifiedTime(
                Files.writeString(folder.resolve(name), content), FileTime.fromMillis(1_000_000));
    }
}
