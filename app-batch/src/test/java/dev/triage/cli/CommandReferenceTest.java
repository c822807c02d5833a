package dev.triage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.app.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CommandReferenceTest {
    private static final Path PAGE = Path.of("../docs/commands.md");
    private static final String START = "\n## triage\n";

    @RegisterExtension
    final Workspace user = new Workspace();

    @Test
    void thePageShowsTheRealHelp() throws IOException {
        String page = Files.readString(PAGE);
        StringBuilder expected =
                new StringBuilder(page.substring(0, page.indexOf(START))).append(section(START, "--help"));
        for (String command : Commands.of(null).keySet()) {
            expected.append(section("\n## " + command + "\n", command, "--help"));
        }
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(Files.readString(PAGE))
                .as("-Ddocs.update=true writes it anew")
                .isEqualTo(expected.toString());
    }

    @Test
    void everySettingIsAnOptionOfRun() {
        assertThat(user.triage("run", "--help").out())
                .contains(SettingsDefaultProvider.NAMES.stream()
                        .map(name -> "--" + name + (name.equals("duplicates") ? " " : "="))
                        .toList());
    }

    @Test
    void theCompletionScriptKnowsCommandsAndOptions() {
        assertThat(user.triage("completion").exits(0).out()).contains("_picocli_triage_retry", "--stale");
    }

    private String section(String heading, String... args) {
        return heading + "\n```text\n" + user.triage(args).exits(0).out().replaceAll(" +\n", "\n") + "```\n";
    }
}
