package dev.triage.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.intake.FileStamp;
import dev.triage.domain.intake.Report;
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

        Read read = Read.of(folder.resolve("a/.."));

        assertThat(read.keys()).containsExactly("a/z.md", "b.txt");
        assertThat(read.reports().get(1).origin())
                .isEqualTo(new Report.Origin(folder.resolve("b.txt").toString(), true));
        assertThat(Read.of(folder).notes())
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

        assertThat(Read.of(folder).keys()).containsExactly("b.txt", "1", "2");
    }

    @Test
    void triagesOwnFilesAreSkippedInAFolderAndReadWhenNamed() throws IOException {
        Path tickets = old("tickets.csv", "\ufeffkey,url,summary,severity,report_id,change\r\nA-1,,Slow,low,1,new\r\n");
        old("tickets.json", "[\n  {\"key\": \"A-1\", \"url\": null, \"summary\": \"Slow\", \"report_id\": 1}\n]");
        old("tickets.jsonl", "{\"key\":\"A-1\",\"url\":null,\"team\":\"web\",\"report_id\":1}\n");
        old("night.jsonl", "{\"key\":\"A-1\",\"ok\":true,\"value\":{\"summary\":\"Slow\"}}\n");
        old("triage.yml", "budget: 1");
        try (InputStream page = getClass().getResourceAsStream("/page/page.mustache")) {
            Files.copy(page, folder.resolve("page"));
        }
        old("trial/ledger.mv.db", "H:2");
        old("trial/lock", "");
        old("trial/examples.txt", "Words");
        old("trial/address", "Private");
        old("theirs.csv", "key,url,summary,body\nB-1,,Slow,Very");

        Read read = Read.of(folder);

        assertThat(read.only().key()).isEqualTo("B-1");
        assertThat(read.notes()).isEqualTo(Map.of("files of triage's own skipped", 6L, "database folders skipped", 1L));
        assertThat(Read.of(tickets).keys()).containsExactly("A-1");
    }

    @Test
    void aMissingPathIsRefusedBeforeAnythingIsRead() {
        assertThatThrownBy(() -> Read.of(folder.resolve("gone")))
                .isInstanceOf(InvalidInput.class)
                .hasMessageContaining("gone");
    }

    @Test
    void aStampFollowsAWholeFileAndSparesItUntilTheOptionsChange() throws IOException {
        old("a.txt", "Words");
        old("b.jsonl", "{\"title\":\"A\"}\n{}");
        Read first = Read.of(folder);
        List<FileStamp> stamps = first.each(FileStamp.class);

        Read second = Read.all(intake(IntakeOptions.NONE), stamps::contains);
        Read third = Read.all(intake(new IntakeOptions("desk", null, null, List.of())), stamps::contains);

        assertThat(stamps).containsExactly((FileStamp) first.arrivals().get(1));
        assertThat(second.keys()).hasSize(1).doesNotContain("a.txt");
        assertThat(second.notes()).containsEntry("unchanged files not read again", 1L);
        assertThat(third.keys()).contains("a.txt");
    }

    @Test
    void aFileThatGrowsWhileItIsReadGetsNoStamp() throws IOException {
        Path file = old("a.jsonl", "{\"title\":\"A\"}\n");
        Intake intake = intake(IntakeOptions.NONE);

        assertThat(intake.next(stamp -> false)).isInstanceOf(Report.class);
        Files.writeString(file, "\n", StandardOpenOption.APPEND);

        assertThat(Read.all(intake, stamp -> false).each(FileStamp.class)).isEmpty();
    }

    @Test
    void aFileWrittenInThisTickOfACoarseClockGetsNoStamp() throws IOException {
        Files.setLastModifiedTime(
                old("a.txt", "Words"), FileTime.from(Instant.now().getEpochSecond() + 1, TimeUnit.SECONDS));

        assertThat(Read.of(folder).arrivals()).singleElement().isInstanceOf(Report.class);
    }

    private Intake intake(IntakeOptions options) {
        return new Intake(List.of(folder.toString()), InputStream.nullInputStream(), options, folder.resolve("db"));
    }

    private Path old(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.setLastModifiedTime(
                Files.writeString(folder.resolve(name), content), FileTime.fromMillis(1_000_000));
    }
}
