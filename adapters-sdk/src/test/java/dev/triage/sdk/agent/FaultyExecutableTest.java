package dev.triage.sdk.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triage.domain.InvalidInput;
import dev.triage.domain.Reply;
import dev.triage.domain.ReportText;
import dev.triage.domain.Request;
import dev.triage.domain.Task;
import dev.triage.ports.Backend;
import dev.triage.sdk.BackendContract;
import dev.triage.sdk.BackendSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shell scripts play the executables that are old, broken or stuck. */
@DisabledOnOs(OS.WINDOWS)
class FaultyExecutableTest {
    private static final String STARTS =
            "read l; echo '{\"type\":\"control_response\",\"response\":{\"subtype\":\"success\"}}'; ";
    private static final String ANSWERS =
            "read l; echo '{\"type\":\"result\",\"subtype\":\"success\",\"result\":\"'$$'\"%s}'; ";

    @TempDir
    Path folder;

    @Test
    void aMissingExecutableNamesTheVersionToInstall() {
        assertThatThrownBy(this::start)
                .isInstanceOf(InvalidInput.class)
                .hasMessageContainingAll("no claude on the PATH", "2.1.293");
    }

    @ParameterizedTest
    @CsvSource({
        "2.1.99 (Claude Code), too old",
        "2.1.292 (Claude Code), too old",
        "1.9.300 (Claude Code), too old",
        "GNU bash 5.2.1, not the claude executable"
    })
    void anOldOrForeignExecutableNamesTheVersionNeeded(String version, String problem) throws IOException {
        install(version, STARTS);
        assertThatThrownBy(this::start).isInstanceOf(InvalidInput.class).hasMessageContainingAll(problem, "2.1.293");
    }

    @Test
    void aRefusalToStartIsQuotedWithoutTheKey() throws IOException {
        install("echo \"Error: bad schema for $ANTHROPIC_API_KEY\" >&2; exit 1");
        assertThatThrownBy(this::start)
                .isInstanceOf(InvalidInput.class)
                .hasMessageEndingWith("with status 1: Error: bad schema for [API key]");
    }

    @Test
    void aProcessSeesOnlyTheVariablesThatAreMeantForItAndItsHomeIsDeleted() throws IOException {
        install("env > " + folder + "/env; echo $HOME > " + folder + "/home; " + STARTS + "sleep 60");
        start().close();
        assertThat(Files.readString(folder.resolve("env")))
                .contains("AWS_REGION=moon", "NO_PROXY=here")
                .doesNotContain("DB_PASSWORD");
        assertThat(Path.of(Files.readString(folder.resolve("home")).strip()).getParent())
                .doesNotExist();
    }

    @Test
    void aProcessThatStopsReadingTimesOutAndIsKilled() throws IOException {
        install(STARTS + "echo $$ > " + folder + "/pid; sleep 60");
        try (Backend backend = start()) {
            Reply reply = backend.call(Request.of(ReportText.of("Big", "x".repeat(1_000_000))));
            assertThat(BackendContract.verdict(Task.BUILT_IN, reply)).isEqualTo("timeout");
            assertThat(ProcessHandle.of(Long.parseLong(
                            Files.readString(folder.resolve("pid")).strip())))
                    .isEmpty();
        }
    }

    @Test
    void aProcessThatDoesNotClearGetsNoSecondReport() throws IOException {
        install(STARTS + "while true; do " + ANSWERS.formatted("") + "done");
        try (Backend backend = start()) {
            String firstProcess = backend.call(Request.PROBE).response().rawOutput();
            assertThat(backend.call(Request.PROBE).response().rawOutput())
                    .containsOnlyDigits()
                    .isNotEqualTo(firstProcess);
        }
    }

    @Test
    void aResultForAnotherMessageIsNotTaken() throws IOException {
        install(STARTS + ANSWERS.formatted(",\"user_message_uuids\":[\"other\"]") + "sleep 60");
        try (Backend backend = start()) {
            assertThat(backend.call(Request.PROBE).response().toString()).contains("answered another message");
        }
    }

    @Test
    void aScratchFolderThatADeadRunLeftIsDeletedAndALiveOneIsKept() throws IOException {
        Path left = Files.createDirectories(folder.resolve("triage-agent-dead-1"));
        Files.createFile(left.resolve("lock"));
        Path outside = Files.createFile(
                Files.createDirectory(folder.resolve("outside")).resolve("file"));
        Files.createSymbolicLink(left.resolve("link"), outside.getParent());
        try (ScratchHomeFolder live = new ScratchHomeFolder(folder)) {
            Path home = live.newHome();
            new ScratchHomeFolder(folder).close();
            assertThat(home).exists();
        }
        assertThat(folder.toFile().list()).containsExactly("outside");
        assertThat(outside).exists();
    }

    private void install(String script) throws IOException {
        install("2.1.293 (Claude Code)", script);
    }

    private void install(String version, String script) throws IOException {
        Path claude = Files.writeString(
                folder.resolve("claude"),
                "#!/bin/sh\nPATH=/usr/bin:/bin\n[ \"$1\" = --version ] && echo '" + version + "' && exit\n" + script);
        Files.setPosixFilePermissions(claude, PosixFilePermissions.fromString("rwx------"));
    }

    private Backend start() {
        return AgentBackend.start(
                new BackendSettings(
                        Task.BUILT_IN, "claude-haiku-5-5", "made-up-key-0123456789", null, Duration.ofSeconds(1)),
                "claude",
                Map.of("PATH", folder.toString(), "DB_PASSWORD", "secret", "AWS_REGION", "moon", "NO_PROXY", "here"),
                List.of("AWS_REGION"));
    }
}
