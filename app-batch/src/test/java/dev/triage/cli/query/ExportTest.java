package dev.triage.cli.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ExportTest {
    @RegisterExtension
    final Workspace user = new Workspace();

    private List<String> fresh(String... options) {
        String[] args = Stream.concat(Stream.of("export", "--new", "--format", "jsonl"), Stream.of(options))
                .toArray(String[]::new);
        return user.triage(args).exits(0).jsonLines().stream()
                .map(row -> row.get("key").asString() + " " + row.get("change").asString())
                .toList();
    }

    @Test
    void aFileThatReportsCameFromIsNotReplaced() {
        user.triage("run", user.reports("a:ok")).exits(0);
        assertThat(user.triage("export", "--out", "reports.jsonl").exits(2).err())
                .contains("Reports were read from");
        assertThat(user.folder.resolve("reports.jsonl")).content().contains("It broke");
    }

    @Test
    void newFollowsFiltersRevisionsReturnsAndReopenings() {
        user.triage("run", user.reports("a:ok", "b:ok")).exits(0);
        user.triage("export").exits(0);
        assertThat(fresh("--where", "severity=high")).containsExactly("b new");
        assertThat(fresh()).containsExactly("a new");
        assertThat(fresh()).isEmpty();

        user.triage("import", user.reports("a:ok,ok", "b:ok")).exits(0);
        assertThat(fresh()).isEmpty();
        user.triage("run").exits(0);
        assertThat(fresh()).containsExactly("a replaces");

        user.triage("run", user.reports("a:ok", "b:ok,ok", "c:ok")).exits(0);
        user.triage("run", user.reports("a:ok", "b:ok", "c:ok,ok")).exits(0);
        assertThat(fresh()).containsExactly("a replaces", "c new");

        user.triage("retry", "b").exits(0);
        assertThat(fresh()).containsExactly("b replaces");
    }

    @Test
    void newWorksBesideARunAndItsMarksOutliveThatRunsDeath() throws Exception {
        Workspace.Started run = CommandOutputs.stuckRun(user);
        assertThat(fresh()).containsExactly("a new");
        run.process().destroyForcibly().waitFor();
        user.api.fault("ok", 0);
        user.triage("run").exits(0);
        assertThat(fresh()).containsExactly("b new");
    }

    @Test
    void newNeverReplacesRowsThatNobodyHasImported() throws IOException {
        user.triage("run", user.reports("a:ok")).exits(0);
        for (String format : List.of("csv", "json", "jsonl")) {
            String[] export = {"export", "--new", "--feed", format, "--out", "t." + format};
            Path file = user.folder.resolve("t." + format);
            user.triage(export).exits(0);
            assertThat(user.triage(export).exits(2).err()).contains("has rows in it");
            assertThat(file).content().contains("The summary of report a");

            Files.delete(file);
            user.triage(export).exits(0);
            user.triage(export).exits(0); // The file of a quiet night has no rows.
        }
        user.triage("export", "--new", "--out", user.write("one.csv", "a,low").toString())
                .exits(2);
        assertThat(fresh()).containsExactly("a new");
    }

    @Test
    void eachFeedHasItsOwnMarks() {
        user.triage("run", user.reports("a:ok", "b:ok")).exits(0);
        assertThat(fresh("--feed", "chat", "--where", "severity=high")).containsExactly("b new");
        assertThat(fresh()).containsExactly("a new", "b new");
        assertThat(fresh("--feed", "Chat")).containsExactly("a new");
        assertThat(user.sql("SELECT feed FROM audit_exports WHERE report_key = 'a'"))
                .containsExactlyInAnyOrder("chat", "null");
        user.triage("export", "--feed", "chat").exits(2);
        user.triage("export", "--new", "--feed", "../x").exits(2);
    }

    @Test
    void aSettingOfTheFormatGivesWayToTheFilesName() {
        user.triage("run", user.reports("a:ok")).exits(0);
        user.write("triage.yml", "format: jsonl\n");
        user.triage("export", "--out", "t.csv").exits(0);
        assertThat(user.folder.resolve("t.csv")).content().startsWith("\ufeffkey,url,");
        assertThat(user.triage("export").out()).startsWith("{");
    }

    @Test
    void aSecondExportOfAFeedWaitsForTheFirst() throws Exception {
        user.triage("run", user.reports("a:ok")).exits(0);
        FutureTask<List<String>> second = new FutureTask<>(this::fresh);
        Thread thread = new Thread(second);
        CommandOutputs.run(
                user,
                () -> {
                    if (thread.getState() == Thread.State.NEW) {
                        assertThat(fresh("--feed", "other")).containsExactly("a new");
                        thread.start();
                        while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
                            Thread.onSpinWait();
                        }
                    }
                },
                "export",
                "--new");
        assertThat(second.get()).isEmpty();
    }

    @Test
    void aFailedWriteMovesNoMark() {
        user.triage("run", user.reports("a:ok")).exits(0);
        assertThat(CommandOutputs.run(
                        user,
                        () -> {
                            throw new IOException("closed");
                        },
                        "export",
                        "--new"))
                .isEqualTo(3);
        assertThat(user.triage("export", "--new", "--out", "missing/t.csv")
                        .exits(2)
                        .err())
                .contains("no folder");
        assertThat(user.triage("export", "--new", "--out", "/dev/full").exits(2).err())
                .contains("Cannot write /dev/full");
        assertThat(fresh()).containsExactly("a new");
    }

    @Test
    void aFileIsReplacedOnlyByACompleteOne() throws IOException {
        Path file = user.write("out/t.csv", "last night");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(() -> new OutputFile(file).write(out -> {
                    out.append("half").flush();
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("last night");
        assertThat(file.getParent().toFile().list()).containsExactly("t.csv");
        new OutputFile(file).write(out -> out.print("tonight"));
        assertThat(file).hasContent("tonight");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void theFilesNameChoosesTheFormatAndReportsWithNoTicketAreCounted() throws IOException {
        user.triage("run", user.reports("a:ok", "b:refusal")).exits(1);
        assertThat(user.triage("export", "--out", "t.csv").exits(0).err())
                .contains("1 ticket", "No ticket for 1 report", "triage list --state failed");
        assertThat(Files.readString(user.folder.resolve("t.csv")))
                .isEqualTo(
                        "\ufeffkey,url,summary,severity,component,needs_human,report_id\r\na,,The summary of report a,medium,The component of report a,true,1\r\n");
        user.triage("export", "--out", "t.JSON").exits(0);
        assertThat(Files.readString(user.folder.resolve("t.JSON"))).startsWith("[\n{\"key\":\"a\"");
        user.triage("export", "--out", "t.json", "--format", "jsonl").exits(0);
        assertThat(Files.readString(user.folder.resolve("t.json"))).startsWith("{\"key\":\"a\"");
        user.triage("export", "--out", "t.xlsx").exits(2);
        user.triage("export", "--out", "triage-db/ledger.mv.db").exits(2);
    }

    @Test
    void anySchemaGivesColumnsThatDoNotCollideAndOlderTicketsKeepTheirs() {
        user.triage("run", user.reports("a:ok")).exits(0);
        user.write("s.json", """
                {"type":"object","additionalProperties":false,"required":["key","ticket_key","URL","tags"],"properties":{
                "key":{"type":"string"},"ticket_key":{"type":"integer"},"URL":{"type":"string"},"tags":{"type":"array","items":{"type":"integer"}}}}""");
        user.triage("run", user.reports("b:ok"), "--schema", "s.json").exits(0);
        assertThat(user.triage("export").out().lines())
                .containsExactly(
                        "key,url,ticket_ticket_key,ticket_key,ticket_URL,tags,summary,severity,component,needs_human,report_id",
                        "a,,,,,,The summary of report a,medium,The component of report a,true,1",
                        "b,,The key of report b,1,The URL of report b,[1],,,,,2");
        assertThat(fresh("--where", "severity=medium")).containsExactly("a new");
    }
}
