package dev.triage.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.triage.standin.StandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryPageTest {
    @Test
    void theSingleCallExampleNeedsThisModuleAlone(@TempDir Path folder) throws IOException, InterruptedException {
        String whole = Files.readString(Path.of("../docs/library.md"));
        String page = whole.substring(whole.indexOf("## One call"));
        Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
        try (StandIn api = StandIn.start()) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder example = new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            source.toString())
                    .redirectErrorStream(true);
            example.environment().clear();
            example.environment().putAll(Map.of("ANTHROPIC_API_KEY", "test", "ANTHROPIC_BASE_URL", api.url()));
            Process process = example.start();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                    .isEqualToNormalizingNewlines(block(page, "json"));
            assertThat(process.waitFor()).isZero();
        }
    }

    private static String block(String page, String language) {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
